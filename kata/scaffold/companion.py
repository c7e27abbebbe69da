"""Read a problem as the Competitive Companion extension sends it, and name its folder."""

import os
import sys
import textwrap
import unicodedata
from collections.abc import Sequence
from itertools import count
from pathlib import Path

from kata.base.fields import Fields
from kata.base.files import is_plain_name
from kata.base.store import is_vacant
from kata.base.textfile import head
from kata.load.folders import data_beside
from kata.problem.limits import LARGEST_MIB, LONGEST_S, Limits
from kata.problem.settings import Settings
from kata.scaffold.draft import Draft, from_texts

LONGEST_NAME = 48  # characters of a folder's name, which may take four bytes each


def from_companion(fields: Fields, scratch: Path) -> Draft:
    name, url = fields.get("name", str, ""), fields.get("url", str, "")
    if not name and "tests" not in fields.values:
        raise fields.error("name", "is missing; expected a problem from Competitive Companion")
    input_file, output_file = file_of(fields, "input", "stdin"), file_of(fields, "output", "stdout")
    by_pattern = fields.table("input").get("type", str, "") == "regex"  # as in the Hacker Cup
    settings = Settings(
        title=name,
        limits=Limits(
            limit(fields, "timeLimit", 1000 * Limits.time_s, 1000 * LONGEST_S) / 1000,
            limit(fields, "memoryLimit", Limits.memory_mib, LARGEST_MIB),
        ),
        interactive=fields.get("interactive", bool, False),
        input_file=input_file,
        output_file=None if by_pattern else output_file,
    )
    tests = [(test.get("input", str), test.get("output", str)) for test in fields.tables("tests")]
    statement = f"# {name}\n\n{url}\n" if name and url else None
    contest = fields.get("group", str, "")
    if settings.interactive:
        statement = (statement or f"# {name}\n") + dialogues(tests)
        return Draft(settings, [], statement, (), url, contest)
    notes = ["the site hands out an input file; here, use stdin and stdout"] if by_pattern else []
    return Draft(
        settings, from_texts(settings, tests, scratch).cases, statement, notes, url, contest
    )


def limit(fields: Fields, key: str, default: float, most: float) -> float:
    is_unknown = fields.get(key, float, 0) == 0
    return default if is_unknown else fields.positive(key, float, default, most)


def file_of(fields: Fields, stream: str, usual: str) -> str | None:
    table = fields.table(stream)
    if table.choice("type", (usual, "file", "regex"), usual) != "file":
        return None
    if not is_plain_name(name := table.get("fileName", str, "")):
        raise fields.error(stream, f"expected {usual}, or a plain fileName, got {name!r}")
    return name


def dialogues(samples: Sequence[tuple[str, str]]) -> str:
    """An interactive problem's samples are for reading: a right solution may well ask otherwise."""
    return "".join(
        f"\n## Sample dialogue {number}\n\n"
        f"The judge says:\n\n{textwrap.indent(said.rstrip(), '    ')}\n\n"
        f"The solution says:\n\n{textwrap.indent(asked.rstrip(), '    ')}\n"
        for number, (said, asked) in enumerate(samples, 1)
    )


def folder_name(title: str) -> str:
    """The title's letters and digits, in any script: "A. Two Sum" gives a-two-sum."""
    encoding = sys.getfilesystemencoding()
    writable = title[:1000].lower().encode(encoding, "replace").decode(encoding)
    kept = (c if unicodedata.category(c)[0] in "LMN" else " " for c in writable)
    return "-".join("".join(kept).split())[:LONGEST_NAME].rstrip("-") or "problem"


def place_for(draft: Draft, parent: Path) -> tuple[Path, bool]:
    """The problem's folder, and whether it is there already. A namesake gets a number."""
    name = folder_name(draft.settings.title)
    title_and_url = (draft.statement or "").split("\n")[:3]
    has_url = "://" in title_and_url[-1]
    for number in count(1):
        folder = parent / (f"{name}-{number}" if number > 1 else name)
        is_free = is_vacant(folder) if folder.is_dir() else not os.path.lexists(folder)
        if is_free and not data_beside(folder).is_dir():  # those tests would become its own
            return folder, False
        readme = folder / "README.md"
        if has_url and readme.is_file() and head(readme).splitlines()[:3] == title_and_url:
            break
    return folder, True
