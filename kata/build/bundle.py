"""Write a C or C++ source's own headers into it, so that one file can be submitted."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from kata.base.errors import KataError
from kata.base.textfile import LARGEST_DOCUMENT, MIB, ended, line_at, read_text
from kata.build.includes import header_folders
from kata.build.languages import language_of

COMMENT = r"//(?:\\\n|.)*|/\*[\s\S]*?\*/"
LITERAL = r'''R"(?P<fence>[^ (\n]*)\([\s\S]*?\)(?P=fence)"|"(?:\\[\s\S]|[^"\\\n])*"'''
LITERAL += r"|\b\d[\w.']*|'(?:\\.|[^'\\\n])*'"  # a number first, for 1'000'000
DIRECTIVE = r"^[ \t]*(?P<before>(?:/\*(?:(?!\*/).)*\*/[ \t]*)*)#[ \t]*(?P<word>\w+)[ \t]*"
DIRECTIVE += r'(?P<named>"[^"\n]*"|<[^>\n]*>|\w*)'
TOKENS = re.compile(f"(?m){DIRECTIVE}|{COMMENT}|{LITERAL}")
GUARD = re.compile(
    r"\s*#\s*(?:ifndef|if\s*!\s*defined)[\s(]*(\w+)[ )]*\n(?:\s*#\s*include.*)*\s*#\s*define\s+\1\b"
)
DEEPEST = 200  # as in GCC
Branches = tuple[int, ...]  # the branches of #if that a place lies in, each by its own number


class Header(NamedTuple):
    text: str
    is_once: bool  # it has #pragma once
    is_guarded: bool


def read_header(path: Path) -> Header:
    text = ended(read_text(path, strict=False))
    directives = [token for token in TOKENS.finditer(text) if token["word"]]
    code = re.sub(r"#\s*pragma\s+once", "", re.sub(COMMENT, "", text))
    depth, ends = 0, 0
    for token in directives:
        depth += token["word"].startswith("if") - (token["word"] == "endif")
        ends += (token["word"], depth) in (("endif", 0), ("else", 1), ("elif", 1))
    is_whole = ends == 1 and bool(re.search(r"#\s*endif\s*\Z", code))
    is_once = any((token["word"], token["named"]) == ("pragma", "once") for token in directives)
    return Header(text, is_once, is_whole and bool(GUARD.match(code)))


class Bundle:
    def __init__(self, source: Path, folders: Sequence[Path] = ()) -> None:
        self.folders = [*folders, *header_folders(source)]
        self.written: dict[Path, list[Branches]] = {}
        self.absent: list[tuple[str, str]] = []  # quoted, outside any #if: its place and its name
        self.numbers, self.size = count(), 0
        self.text = self.expanded(source, (), 0)

    def find(self, named: str, beside: Path) -> Path | None:
        if named[1:].startswith("bits/"):  # a copy for macOS is still the system's header
            return None
        folders = [beside.parent] * named.startswith('"') + self.folders
        return next(filter(os.path.isfile, (folder / named[1:-1] for folder in folders)), None)

    def expanded(self, path: Path, outside: Branches, depth: int) -> str:
        header, real = read_header(path), path.resolve()
        earlier = self.written.setdefault(real, [])
        is_in = any(outside[: len(branches)] == branches for branches in earlier)
        if is_in and (header.is_once or header.is_guarded):
            return ""
        if depth > DEEPEST:
            raise KataError(f"{path}: includes itself; expected a guard or #pragma once")
        if (size := self.size + len(header.text)) > LARGEST_DOCUMENT:
            raise KataError(f"{path}: expected a bundle of at most {LARGEST_DOCUMENT // MIB} MiB")
        self.size, is_again = size, bool(earlier)
        earlier.append(outside)
        inside: list[int] = []

        def rewritten(token: re.Match[str]) -> str:
            word, named = token["word"] or "", token["named"]
            if word.startswith(("el", "endif")):
                del inside[-1:]
            if word.startswith(("if", "el")):
                inside.append(next(self.numbers))
            if (word, named) == ("pragma", "once"):
                return token["before"]
            if word != "include" or not named.startswith(('"', "<")):
                return token[0]
            branches = (*outside, *inside[header.is_guarded :])
            if found := self.find(named, path):
                return token["before"] + self.expanded(found, branches, depth + 1)
            if named.startswith('"') and not branches:
                self.absent.append((f"{path}:{line_at(header.text, token.start())}", named[1:-1]))
            return token[0]

        text = TOKENS.sub(rewritten, header.text)
        # Under #if, this copy may be left out, so a later #include needs its own.
        if header.is_once and not header.is_guarded and (outside or is_again):
            guard = f"BUNDLED_HEADER_{list(self.written).index(real)}"
            return f"#ifndef {guard}\n#define {guard}\n{text}#endif\n"
        return text


def is_c_or_cpp(source: Path) -> bool:
    return bool((language := language_of(source)) and language.name in ("c", "cpp"))


def private_headers(source: Path) -> list[Path]:
    """Those that it needs whatever is defined. A debug header under #ifdef is not among them."""
    with suppress(KataError, OSError):
        if is_c_or_cpp(source):
            return [path for path, places in Bundle(source).written.items() if () in places][1:]
    return []
