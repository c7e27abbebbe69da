"""Methods that classes were released with. members.py attaches them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from kata.base.progress import Progress, quietly
from kata.build import package
from kata.build.compiler import Rejected
from kata.judge.judge import Judge
from kata.judge.outcome import Result
from kata.judge.replay import replay as replay_with
from kata.problem.cases import Case
from kata.problem.limits import Limits
from kata.problem.package import KattisRules
from kata.problem.solution import Solution
from kata.released.launcher import as_reply, as_request
from kata.run.pool import Pool, Warm
from kata.run.records import Command
from kata.run.runner import Runner
from kata.stress import by_program, by_tool
from kata.stress.generators import Program
from kata.stress.hunt import Findings, Hunt


def build_solution(
    self: KattisRules, source: Path, runner: Runner, limits: Limits, debug: bool
) -> Command | Rejected:
    return package.build_solution(source, self, runner, limits, debug)


def build_tool(
    self: KattisRules, source: Path, runner: Runner, limits: Limits, solves: bool
) -> Command | Rejected:
    return package.build_tool(source, self, runner, limits, solves)


def ask(self: Pool, warm: Warm | None, program: str, *request: Any) -> Any:
    return as_reply(self.send(warm, program, as_request(*request)))


def replay(
    self: Judge,
    solutions: Sequence[Solution],
    cases: Sequence[Case],
    progress: Progress = quietly,
    each: bool = False,
    subtasks: Sequence[Sequence[Case]] = (),
) -> list[Result]:
    return replay_with(self, solutions, cases, progress, each, subtasks)


def with_tool(self: Hunt, top: int) -> Findings:
    return (by_tool.in_batches if self.together else by_tool.one_by_one)(self, top)


def with_program(
    self: Hunt, generator: Command, top: int | None, arguments: tuple[str, ...] = ()
) -> Findings:
    return by_program.with_program(self, generator, top, arguments)


def stream(self: Hunt, top: int) -> Iterator[tuple[int, str]]:
    return by_tool.stream(self, top)


def generated(self: Hunt, generator: Command, seed: int, top: int | None) -> list[str]:
    text = Program(self.runner, generator).output(seed).text
    return by_program.valid_queries(self, text, seed, top)
