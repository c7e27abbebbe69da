"""Find the inputs in a folder, and pair each with its answer."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path

from kata.errors import KataError
from kata.textfile import chunks

TEST_FOLDERS = ("test", "tests", "data")  # left out of a test's name


@dataclass(frozen=True)
class Pair:
    name: str
    input: Path
    answer: Path | None


def same_bytes(one: Path, other: Path) -> bool:
    # Not filecmp: it remembers results by size and time, and outputs are rewritten quickly.
    return one.stat().st_size == other.stat().st_size and all(
        a == b for a, b in zip_longest(chunks(one), chunks(other))
    )


def natural_order(name: str) -> list[str | int]:
    """So that 2 comes before 10."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split("([0-9]+)", name))]


def files_under(root: Path) -> Iterator[Path]:
    """Every file, but for hidden ones and those of another problem or a virtual environment."""

    def fail(error: OSError) -> None:
        raise error

    seen = set()
    for folder, below, names in os.walk(root, onerror=fail, followlinks=True):
        foreign = folder != str(root) and not {"problem.toml", "pyvenv.cfg"}.isdisjoint(names)
        if foreign or (real := os.path.realpath(folder)) in seen:
            below.clear()
            continue
        seen.add(real)
        below[:] = sorted(name for name in below if not name.startswith((".", "__")))
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith("."))


def find_pairs(root: Path, prefer_ans: bool = False) -> tuple[list[Pair], list[Path]]:
    """The tests under a folder, and the answers that lie among them with no input."""
    inputs: list[Path] = []
    answers: dict[Path, list[Path]] = defaultdict(list)
    for path in files_under(root):
        if path.suffix.lower() == ".in":
            inputs.append(path)
        elif path.suffix.lower() in (".ans", ".out"):
            answers[path.with_suffix("")].append(path)

    pairs = []
    for path in inputs:
        found = answers.pop(path.with_suffix(""), [])
        if len(found) > 1 and not prefer_ans and not same_bytes(*found[:2]):
            raise KataError(f"{found[0]} and {found[1]} differ; expected one answer to {path}")
        first, *rest = parts = path.relative_to(root).with_suffix("").parts
        name = "/".join(rest if rest and first in TEST_FOLDERS else parts)
        pairs.append(Pair(name, path, found[0] if found else None))
    among = {path.parent for path in inputs}
    orphans = [p for p, *_ in answers.values() if p.parent in among and p.name != "a.out"]
    return pairs, orphans
