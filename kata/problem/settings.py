"""What a problem says about itself, and the functions that it supplies."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kata.problem.limits import Limits, Rules
from kata.problem.package import PackageSettings
from kata.problem.solution import Solution

if TYPE_CHECKING:
    from random import Random

CheckTool = Callable[[str, str, str], str | None]

PROTOCOLS = ("testlib", "kattis")  # how a checker or an interactor is called


@dataclass(frozen=True)
class Subtask:
    max_size: int | None
    points: float  # whole, except in a package
    queries: int | None
    cases: tuple[str, ...] = ()  # the names of its tests; without them, its size chooses the tests


def points_for(subtasks: Iterable[Subtask]) -> float:
    """Rounded, so that three thirds make a whole."""
    total = round(sum(subtask.points for subtask in subtasks), 6)
    return total if total % 1 else int(total)


@dataclass(frozen=True)
class Settings:
    title: str = ""
    one_query_per_line: bool = False
    limits: Limits = Limits()
    rules: Rules = Rules()
    checker: Path | None = None
    tools: Path | None = None
    reference: Path | None = None
    samples: tuple[str, ...] = ()
    max_size: int | None = None
    small_size: int = 10
    solutions: tuple[Solution, ...] = ()
    subtasks: tuple[Subtask, ...] = ()
    topic: str = ""
    level: int | None = None
    interactor: Path | None = None
    interactive: bool = False  # known to be so, though the interactor may yet have to be written
    protocol: str = "testlib"
    input_file: str | None = None  # for a solution that opens files, in place of stdin
    output_file: str | None = None
    original: str | None = None  # in a workspace for practice: the problem that it stands for
    from_package: PackageSettings = PackageSettings()

    @property
    def programs(self) -> list[Path]:
        """Those that give the verdict."""
        paths = self.interactor, self.checker, *self.from_package.more_checkers
        return [path for path in paths if path]

    def with_package(self, **changes: Any) -> "Settings":
        return replace(self, from_package=replace(self.from_package, **changes))


@dataclass(frozen=True)
class Tools:
    generate: Callable[["Random", int], str] | None = None
    sweep: Callable[[], Iterable[str]] | None = None
    validate: Callable[[str], int] | None = None
    check: CheckTool | None = None
    draw: Callable[..., str] | None = None
