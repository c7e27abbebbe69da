"""Functions and classes that were released, and that kata itself no longer uses."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from dataclasses import astuple, replace
from pathlib import Path

from kata.base.errors import JudgeError
from kata.base.progress import Progress
from kata.commands.errors import flush
from kata.commands.test import in_full
from kata.contest.record import Task
from kata.contest.submit import describe, problem_as_set
from kata.judge.generate import largest_generated
from kata.judge.grade import grade
from kata.judge.judge import Judge
from kata.judge.outcome import Result
from kata.load.kattis.groups import read_groups
from kata.load.kattis.validators import flags_of, with_flags
from kata.load.programs import find_solution
from kata.problem import settings
from kata.problem.cases import Case
from kata.problem.limits import Rules
from kata.problem.record import Problem
from kata.problem.solution import Solution
from kata.problem.verdicts import Verdict

ARGUMENTS = r"(?i)argv|\bargs\b|argparse"


class Subtask(settings.Subtask):
    """A round's subtask, with its fields in their old order."""

    def __init__(
        self, points: int, max_size: int | None, cases: tuple[str, ...], queries: None = None
    ) -> None:
        super().__init__(max_size, points, queries, cases)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, settings.Subtask) and astuple(self) == astuple(other)

    __hash__ = settings.Subtask.__hash__


def judge(
    folder: Path, task: Task, solution: Solution, progress: Progress
) -> tuple[Result, dict[str, str] | None]:
    result = grade(problem_as_set(folder, task), solution.path, progress).result
    for outcome in result.outcomes:
        if outcome.verdict == Verdict.JE:
            raise JudgeError(f"{outcome.reason}; the submission is not counted")
    failure = result.first_failure
    return replace(result, solution=solution), describe(failure, solution.path) if failure else None


def judge_in_full(
    judge: Judge, solutions: list[Solution], own: list[Case], only: str | None, progress: Progress
) -> list[Result]:
    return in_full(judge, solutions, only, progress)


def limited(problem: Problem, time_s: float) -> Problem:
    return problem.with_limits(time_s=time_s)


def sized(problem: Problem, case: Case, queries: Sequence[str]) -> Case:
    return replace(case, size=largest_generated(problem, queries))


def reference_of(problem: Problem, named: str | None = None) -> Solution | None:
    name = named or problem.settings.reference
    return find_solution(problem, str(name)) if name else None


def case_rules(folder: Path, test: Path, rules: Rules) -> Rules:
    """The flags nearest to the test, on top of those of the package."""
    name = test.relative_to(folder / "data") if test.is_relative_to(folder / "data") else test.name
    flags = flags_of(read_groups(folder, {str(name): test}, {}).walk()[-1])
    return with_flags(rules, flags.words, flags.where)


@contextmanager
def private_stdout() -> Iterator[None]:
    """A program that a problem's tool starts then writes to stderr, and cannot spoil the JSON."""
    with open(os.dup(1), "w") as own, redirect_stdout(own):
        os.dup2(2, 1)
        try:
            yield
            flush()
        finally:
            os.dup2(own.fileno(), 1)
