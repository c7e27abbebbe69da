"""What other programs may build on. docs/api.md describes it."""

from pathlib import Path

from kata.base.errors import KataError
from kata.contest.rules import kept_problem, require_over, round_of
from kata.judge.grade import Attempt, grade
from kata.load.folders import find_folder, original_of
from kata.load.problem import load
from kata.problem.record import Problem
from kata.problem.verdicts import Verdict

__all__ = ["Attempt", "KataError", "Problem", "Verdict", "grade", "load_problem"]


def load_problem(name_or_path: str | Path) -> Problem:
    """A bundled kata by its name, or a folder. A workspace gives the problem that it stands for."""
    folder = find_folder(str(name_or_path)).absolute()
    if round_folder := round_of(folder):
        require_over(round_folder, "loading the whole problem")
        return load(kept_problem(round_folder, folder.resolve().name))
    return load((original_of(folder) or folder).absolute())
