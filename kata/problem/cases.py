"""A test as the user keeps it, and as a solution is fed it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

NO_ANSWER = ".no-answer"  # the ending of an empty file that stands in place of an answer


@dataclass(frozen=True)
class Pair:
    name: str
    input: Path
    answer: Path | None


@dataclass(frozen=True)
class Case:
    """Two files without BOM or CR, whose last lines are ended."""

    name: str
    input: Path
    answer: Path
    queries: int | None = None  # None for one whole input; else each line is one, none blank
    size: int | None = None  # of its largest query, where the problem has a validator
    labels: Sequence[str] = ()  # what the queries are called, if not by their count
    saved_answer: Path | None = None  # as the user keeps it
    saved_input: Path | None = None
    unchecked: bool = False  # it has no answer, and fails only by a crash or a limit


def label(case: Case, index: int) -> str:
    return case.labels[index] if case.labels else str(index + 1)
