"""A problem, as it is once loaded."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from kata.problem.cases import Pair
from kata.problem.checking import Checking, choose
from kata.problem.limits import Files
from kata.problem.package import PackageSettings
from kata.problem.settings import Settings, Tools
from kata.problem.solution import Solution
from kata.problem.verdicts import Verdict


@dataclass(frozen=True)
class Problem:
    name: str
    folder: Path
    settings: Settings
    tools: Tools
    tests: tuple[Pair, ...]
    orphans: tuple[Path, ...]  # answers with no input
    solutions: tuple[Solution, ...]

    @cached_property
    def checking(self) -> Checking:
        return choose(self.folder, self.settings, self.tools)

    @property
    def files(self) -> Files:
        return Files(self.settings.input_file, self.settings.output_file)

    @property
    def right_solutions(self) -> list[Solution]:
        return [solution for solution in self.solutions if solution.declared == Verdict.AC]

    @property
    def models(self) -> list[Solution]:
        """The C++ versions. They are kept apart, so that replaying a kata needs no compiler."""
        return [
            Solution(f"cpp/{path.name}", path) for path in sorted(self.folder.glob("cpp/*.cpp"))
        ]

    @property
    def reference(self) -> Solution | None:
        """The solution that answers generated queries."""
        return self.solution_at(self.settings.reference) if self.settings.reference else None

    def solution_at(self, path: Path, name: str = "") -> Solution:
        """One of the problem's own, with what is declared of it, or else a new one."""
        own = (each for each in self.solutions if each.path.resolve() == path.resolve())
        return next(own, Solution(name or str(path), path))

    @property
    def package(self) -> PackageSettings:
        return self.settings.from_package

    @property
    def can_make_cases(self) -> bool:
        """Fresh cases need a generator for the queries, and a reference for any answers."""
        return bool(self.tools.generate and (self.settings.reference or self.settings.interactor))

    def with_limits(self, **changes: Any) -> "Problem":
        limits = replace(self.settings.limits, **changes)
        return replace(self, settings=replace(self.settings, limits=limits))

    def with_package(self, **changes: object) -> "Problem":
        return replace(self, settings=self.settings.with_package(**changes))

    @property
    def full_title(self) -> str:
        title = self.settings.title
        return f"{self.name}: {title}" if title and title != self.name else self.name
