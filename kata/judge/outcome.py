"""The result of one case, and of a solution on all its cases."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from kata.check.finding import Finding
from kata.problem.cases import Case
from kata.problem.settings import Subtask, points_for
from kata.problem.solution import Solution
from kata.problem.verdicts import Verdict
from kata.run.records import Usage


@dataclass(frozen=True)
class Outcome:
    case: Case
    verdict: str
    usage: Usage = field(default_factory=Usage)
    finding: Finding = field(default_factory=Finding)
    reason: str = ""  # for any verdict but AC and WA
    input: str = ""  # the start of it, for a failure
    output: str = ""  # the end of it, for a failure
    stderr: str = ""
    sampled: int | None = None  # how many of its queries ran, each in a process of its own
    actual: str = ""  # the start of the output, for a failure or a case with no answer
    dialogue: str | None = None  # with an interactor: the end of it, or under `verbose` all
    warnings: str = ""  # the compiler's
    blamed: bool = False  # a crash or a time-out was traced to the query of the finding's miss
    stuck: bool = False  # the JE is a tool that did not end
    one_case: str = ""  # of an input's many, the one that failed, as an input of its own

    @property
    def failed(self) -> bool:
        return self.verdict not in (Verdict.AC, Verdict.SKIP)


class SubtaskResult(NamedTuple):
    subtask: Subtask
    verdict: str


@dataclass(frozen=True)
class Result:
    solution: Solution
    outcomes: tuple[Outcome, ...]
    partial: bool = False  # only some of the problem's tests ran
    subtasks: tuple[SubtaskResult, ...] = ()  # only where points are given

    @property
    def score(self) -> float:
        return points_for(subtask for subtask, verdict in self.subtasks if verdict == Verdict.AC)

    @property
    def warnings(self) -> str:
        return next((outcome.warnings for outcome in self.outcomes if outcome.warnings), "")

    @property
    def first_failure(self) -> Outcome | None:
        return next((outcome for outcome in self.outcomes if outcome.failed), None)

    @property
    def verdict(self) -> str:
        if self.first_failure:
            return self.first_failure.verdict
        passed = any(outcome.verdict == Verdict.AC for outcome in self.outcomes)
        return Verdict.AC if passed else Verdict.SKIP

    @property
    def surprise(self) -> Outcome | None:
        """The first outcome that the solution is not declared to have."""
        permits = self.solution.permits
        return next((o for o in self.outcomes if not permits(o.case.name, o.verdict)), None)

    @property
    def lack(self) -> str:
        """What its package declares of it and no test shows, if anything."""
        verdicts = {outcome.case.name: outcome.verdict for outcome in self.outcomes}
        demands = () if self.partial else self.solution.demands
        return next(filter(None, (demand.lack(verdicts) for demand in demands)), "")

    @property
    def as_declared(self) -> bool:
        if self.solution.demands:
            return not (self.surprise or self.lack)
        failures = {outcome.verdict for outcome in self.outcomes if outcome.failed}
        declared = {self.solution.declared} - {Verdict.AC}
        may_pass = self.partial or (self.solution.needs_full and not self.subtasks)
        return failures <= declared if may_pass else failures == declared


def worst(usages: Sequence[Usage]) -> Usage:
    wall_s = max(usage.wall_s for usage in usages)
    return Usage(
        wall_s,
        max(usage.cpu_s for usage in usages),
        max(usage.peak_mib for usage in usages),
        wall_s - max(usage.own_s for usage in usages),
    )


def merge(case: Case, outcomes: list[Outcome]) -> Outcome:
    """One outcome for a case whose queries each had a process."""
    first = next((outcome for outcome in outcomes if outcome.failed), outcomes[0])
    if case.queries is None or first.verdict in (Verdict.SKIP, Verdict.CE):
        return replace(first, case=case)
    finding = replace(
        first.finding,
        passed=sum(outcome.verdict == Verdict.AC for outcome in outcomes),
        answers=tuple(answer for outcome in outcomes for answer in outcome.finding.answers),
    )
    usage = worst([outcome.usage for outcome in outcomes])
    return replace(first, case=case, usage=usage, finding=finding, sampled=len(outcomes))
