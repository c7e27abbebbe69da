"""A problem as it was read from outside, and the folder that is made of it."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kata.base.store import copy_new, new_folder, write_new
from kata.base.textfile import encode, ended
from kata.judge.cases import write_case
from kata.load.toml import to_toml
from kata.problem.cases import NO_ANSWER, Case
from kata.problem.settings import Settings
from kata.scaffold.starters import starter_source

# What a web page puts in place of a space, and of nothing.
SPACES, NOTHINGS = "[\u00a0\u2000-\u200a\u202f\u205f]|&nbsp;|&#160;", "[\u200b\u2060\ufeff]"
BLANK_LINE = "\u00a0"


@dataclass(frozen=True)
class Draft:
    settings: Settings
    cases: Sequence[Case]
    statement: str | None = None
    notes: Sequence[str] = ()  # what the user should know or check
    url: str = ""
    contest: str = ""


def plain_blanks(text: str) -> str:
    """Ordinary spaces. A line that a page kept open with such a filler becomes BLANK_LINE."""

    def plain(line: str) -> str:
        spaced = re.sub(SPACES, " ", line)
        if (spaced != line and spaced.isspace()) or re.fullmatch(f"{NOTHINGS}+", line):
            return BLANK_LINE
        return spaced

    return "\n".join(map(plain, text.split("\n")))


def from_texts(settings: Settings, tests: Sequence[tuple[str, str]], scratch: Path) -> Draft:
    def clean(text: str) -> list[str]:
        text = re.sub(r"\r\n?", "\n", text).removesuffix("\n")
        return [re.sub(f"{BLANK_LINE}|{NOTHINGS}", "", plain_blanks(text))]

    digits = len(str(len(tests)))
    cases = [
        write_case(f"sample_{count:0{digits}}", clean(input), clean(answer), False, scratch)
        for count, (input, answer) in enumerate(tests, 1)
    ]
    return Draft(settings, cases)


def write_cases(cases: Sequence[Case], folder: Path) -> None:
    for case in cases:
        copy_new(case.input, folder / f"{case.name}.in")
        if case.unchecked:
            write_new(folder / f"{case.name}{NO_ANSWER}", b"")
        elif case.answer != Path(os.devnull):  # an interactive test may have none
            copy_new(case.answer, folder / f"{case.name}.out")


def create(folder: Path, draft: Draft, ending: str = ".py") -> None:
    settings = replace(draft.settings, title=draft.settings.title or folder.resolve().name)
    blank = f"# {settings.title}\n\nThe statement goes here.\n\n## Approaches\n\nAnd spoilers here."
    with new_folder(folder, last="problem.toml") as new:
        write_cases(draft.cases, new / "tests")
        write_new(new / f"solution{ending}", starter_source(settings, ending, url=draft.url))
        write_new(new / "README.md", encode(ended(draft.statement or blank)))
        write_new(new / "problem.toml", encode(to_toml(settings)))
