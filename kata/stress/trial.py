"""Put queries to the reference and to the solution, and see whether they agree."""

import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace

from kata.base.errors import JudgeError
from kata.base.textfile import encode, whole_text
from kata.judge.cases import new_files
from kata.judge.generate import TooSlowError, write_answers
from kata.judge.judge import Judge
from kata.judge.outcome import Outcome
from kata.problem.cases import Case
from kata.problem.limits import TOOL_LIMITS, Limits
from kata.problem.verdicts import Verdict
from kata.run.records import Command
from kata.run.tools import cpu_time


@dataclass(frozen=True)
class Failure:
    queries: tuple[str, ...]
    expected: str
    actual: str
    outcome: Outcome
    warm: bool = False  # found with warm starts, and not yet confirmed

    @property
    def input(self) -> str:
        return "\n".join(self.queries)

    @property
    def timed_out(self) -> bool:
        return self.outcome.verdict == Verdict.TLE


class Trials:
    """Runs trials of one solution, from any thread, and keeps account of their time."""

    def __init__(
        self,
        judge: Judge,
        solution: Command,
        reference: Command | None,
        warm: bool = False,
        checks: bool = True,
    ) -> None:
        """An interactive problem has no reference, nor has a hunt that `checks` no output."""
        self.judge, self.solution, self.reference, self.warm = judge, solution, reference, warm
        self.problem, self.checks = judge.problem, checks
        self.limits = judge.limits_for(solution)
        self.last_pass_s = self.spent_s = 0.0
        self.deadline = float("inf")
        self._own = threading.local()

    def clock(self) -> float:
        """Seconds of work so far. Unlike the wall clock, it does not grow with the load."""
        return self.spent_s + cpu_time()

    @property
    def out_of_time(self) -> bool:
        return self.clock() > self.deadline

    def run(
        self, queries: Sequence[str], reference_limits: Limits = TOOL_LIMITS, abreast: bool = False
    ) -> Failure | None:
        """With `abreast` both run at once. That is quicker, but a time-out needs confirming."""
        if self.warm:
            try:
                return self._run(queries, reference_limits, abreast, warm=True)
            except TooSlowError:
                raise
            except JudgeError:
                pass  # an error counts only if a normal run repeats it
        return self._run(queries, reference_limits, abreast, warm=False)

    def cold(self, failure: Failure) -> Failure | None:
        """The same trial, with every program started afresh."""
        return self._run(failure.queries, TOOL_LIMITS, abreast=False, warm=False)

    def _run(
        self, queries: Sequence[str], reference_limits: Limits, abreast: bool, warm: bool
    ) -> Failure | None:
        runner, case = self.judge.runner, self._case(queries)

        def answer() -> None:
            if not self.reference:
                case.answer.write_bytes(b"\n" * (case.queries or 0))
                return
            start, reference = time.monotonic(), replace(self.reference, warm=warm)
            try:
                self.spent_s += write_answers(
                    case, runner, reference, reference_limits, self.judge.files
                )
            except JudgeError as error:
                error.input = "\n".join(queries) + "\n"
                self.spent_s += min(time.monotonic() - start, reference_limits.time_s)
                raise

        answered = None
        if abreast and runner.jobs > 1:
            answered = runner.start(answer).result
        else:
            answer()
        outcome = self.judge.outcome(
            replace(self.solution, warm=warm), case, self.limits, True, answered
        )
        self.spent_s += outcome.usage.own_s
        if outcome.verdict == Verdict.JE:
            raise JudgeError(outcome.reason)
        if outcome.failed:
            actual = outcome.actual.removesuffix("\n")
            return Failure(tuple(queries), whole_text(case.answer), actual, outcome, warm)
        self.last_pass_s = outcome.usage.own_s
        return None

    def _case(self, queries: Sequence[str]) -> Case:
        """Each thread writes its trials over one another."""
        if not hasattr(self._own, "files"):
            self._own.files = new_files(self.judge.runner.scratch)
        input, answer = self._own.files
        for file in (input, answer):
            file.unlink(missing_ok=True)  # ext4 writes a truncated file out at once, which is slow
        input.write_bytes(encode("\n".join(queries) + "\n"))
        per_line = self.problem.settings.one_query_per_line
        count = len(queries) if per_line else None
        return Case("generated", input, answer, count, unchecked=not self.checks)

    @contextmanager
    def hurried(self, time_s: float | None = None) -> Iterator[float]:
        """Use a short time limit, since waiting out every hang would take minutes."""
        before, time_s = self.limits, time_s or 0.05 + 3 * self.last_pass_s
        self.limits = replace(
            before, time_s=min(self.judge.limits_for(self.solution).time_s, time_s)
        )
        try:
            yield self.limits.time_s
        finally:
            self.limits = before
