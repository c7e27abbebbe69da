"""A long journal, and a second --full: python3 -m benchmarks.course [KATA...]"""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from unittest.mock import patch

from benchmarks.timing import ENVIRONMENT, KATA, against, race, ratio, run
from kata.cli import main as kata
from kata.course.catalogue import catalogue
from kata.course.journal import FORMAT, Entry
from kata.judge.judge import Judge

ATTEMPTS = 10_000


def write_journal(folder: Path) -> None:
    names, lines = [each.name for each in catalogue()], []
    for number in range(ATTEMPTS):
        name, is_solve = names[number % len(names)], number % 3 == 0
        files = f"/home/ada/practice/{name}/solution.py", f"sources/{number:064}.py"
        entry = Entry(
            "attempt", name, 1.7e9 + 999 * number, "AC", 100, True, is_solve, 0.25, *files
        )
        lines.append(json.dumps({"format": FORMAT, **entry._asdict()}) + "\n")
    (folder / "kata").mkdir(parents=True)
    (folder / "kata/journal.jsonl").write_text("".join(lines))


def list_with(folder: Path) -> None:
    ENVIRONMENT["XDG_DATA_HOME"] = str(folder)
    run(*KATA, "list")


def outside_s(name: str, model: Path) -> float:
    """The wall time of the whole command, less its runs and checks, which go one at a time."""
    inside = []

    def timed(step: Callable[..., Any], *arguments: Any, **named: Any) -> Any:
        start = time.perf_counter()
        result = step(*arguments, **named)
        inside.append(time.perf_counter() - start)
        return result

    words = ["test", name, str(model), "--full", "--json", "-j", "1"]
    run(*KATA, *words)
    start, outcome = time.perf_counter(), Judge.outcome
    run(*KATA, "test", "--help")  # for the start-up, which this process has behind it
    with (
        patch.object(Judge, "outcome", lambda *a, **k: timed(outcome, *a, **k)),
        patch("sys.stdout"),
    ):
        kata(words)
    return time.perf_counter() - start - sum(inside)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        write_journal(long := Path(name, "long"))
        rivals = {"none": Path(name, "none"), f"{ATTEMPTS:,} attempts": long}
        empty, full = race(
            {f"list, {k}": partial(list_with, v) for k, v in rivals.items()}, turns=15
        )
        against("long / none", ratio(full, empty), 2)
    print("a second --full: seconds outside the solution and the checker")
    for each in catalogue():
        if each.name in (sys.argv[1:] or ("houses", "lis", "lca", "spanning_tree")):
            against(each.name, outside_s(each.name, each.models[0].path), 1)


if __name__ == "__main__":
    main()
