"""Grade a source on all of a problem's tests, for points. Nothing is recorded here."""

import hashlib
import os
import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from kata.base.errors import KataError
from kata.base.files import files_in
from kata.base.progress import Progress, quietly, stage
from kata.judge.judge import Judge
from kata.judge.outcome import Result, SubtaskResult
from kata.judge.replay import replay
from kata.judge.subtasks import SEED, Group, make_groups, stored_cases
from kata.judge.timing import with_time_limit
from kata.problem.cases import Case
from kata.problem.record import Problem
from kata.problem.solution import Solution
from kata.problem.verdicts import Verdict
from kata.run.runner import Runner

Tests = tuple[list[Case], list[Group]]


@dataclass(frozen=True)
class Attempt:
    problem: str  # its name
    source_hash: str  # SHA-256, in hex
    time: float  # when grading began, in seconds since 1970
    result: Result  # with the outcome of every test

    def __repr__(self) -> str:
        return f"<Attempt at {self.problem}: {self.verdict}, {self.score:g} points>"

    @property
    def verdict(self) -> Verdict:
        return Verdict(self.result.verdict)

    @property
    def score(self) -> float:
        return self.result.score

    @property
    def subtasks(self) -> tuple[SubtaskResult, ...]:
        return self.result.subtasks


def grade(problem: Problem, source: Path | str, progress: Progress = quietly) -> Attempt:
    """It is safe on any thread. A fault of the problem or of the machine raises a KataError,
    except that a checker's fault is the verdict JE."""
    if not os.path.exists(source):
        raise KataError(f"{source}: no such file")
    with Runner() as runner:
        judge = Judge(with_time_limit(problem, runner, progress), runner)
        [attempt] = grade_each(judge, [problem.solution_at(Path(source))], progress)
    return attempt


def grade_each(
    judge: Judge, solutions: Sequence[Solution], progress: Progress, tests: Tests | None = None
) -> list[Attempt]:
    """Several at once, on one set of tests. Their files last as long as the judge's runner."""
    began, hashes = time.time(), [source_hash(solution.path) for solution in solutions]
    cases, groups = tests or all_tests(judge, stage(progress, 0, 0.5))
    subtasks = [group.cases for group in groups]
    results = replay(judge, solutions, cases, stage(progress, 0.5, 1), subtasks=subtasks)
    attempts = []
    for digest, result in zip(hashes, results, strict=True):
        verdicts = tuple(SubtaskResult(group.subtask, group.verdict(result)) for group in groups)
        attempts.append(
            Attempt(judge.problem.name, digest, began, replace(result, subtasks=verdicts))
        )
    return attempts


def all_tests(judge: Judge, progress: Progress) -> Tests:
    stored = stored_cases(judge.problem, judge.runner.scratch)
    groups = make_groups(judge, stored, SEED, progress)
    return [*stored, *(case for group in groups for case in group.generated)], groups


def source_hash(source: Path) -> str:
    files = files_in(source) if source.is_dir() else [source]
    return hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()
