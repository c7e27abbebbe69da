"""Find which of a process's many queries made it fail.

A crash loses buffered answers, so the first query without an answer need not be the cause.
"""

from bisect import bisect_left
from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from kata.base.textfile import whole_text
from kata.check.finding import SHOWN, Answer
from kata.judge.cases import write_case
from kata.judge.judge import Judge
from kata.judge.outcome import Outcome
from kata.problem.cases import label
from kata.problem.solution import Solution
from kata.problem.verdicts import Verdict

F = TypeVar("F")


def first_failing(count: int, attempt: Callable[[int], F | None]) -> F | None:
    """Bisect for the first attempt that fails, as though all after it failed too."""
    found: dict[int, F | None] = {}

    def fails(index: int) -> bool:
        found[index] = attempt(index)
        return found[index] is not None

    return found.get(bisect_left(range(count), True, key=fails))


def narrow_down(count: int, outcome: Outcome, attempt: Callable[[int, int], F | None]) -> F | None:
    """The failure of one query alone, or else of the shortest proper prefix of the queries.
    `attempt(start, end)` runs those queries, and gives a failure or None."""
    miss = outcome.finding.miss
    # The queries before the first miss were answered rightly, so start at the miss.
    first = miss.index if miss and miss.index is not None else 0
    if alone := attempt(first, first + 1):
        return alone

    def up_to(index: int) -> tuple[int, F] | None:
        failure = attempt(0, first + index + 1)
        return None if failure is None else (first + index, failure)

    last, failure = first_failing(count - 1 - first, up_to) or (count - 1, None)
    return (attempt(last, last + 1) if last > first else None) or failure


def blame(judge: Judge, solution: Solution, outcome: Outcome) -> Outcome:
    """The outcome, with the query at fault as its miss, if that can be found."""
    case, miss = outcome.case, outcome.finding.miss
    is_placed = outcome.verdict == Verdict.WA and miss and miss.place
    is_run = outcome.failed and outcome.verdict not in (Verdict.CE, Verdict.JE)
    if (case.queries or 1) == 1 or outcome.sampled or outcome.blamed or is_placed or not is_run:
        return outcome
    queries, answers = (whole_text(path).split("\n") for path in (case.input, case.answer))

    def attempt(start: int, end: int) -> tuple[int, int, Outcome] | None:
        with judge.runner.folder() as folder:
            part = write_case(case.name, queries[start:end], answers[start:end], True, folder)
            again = judge.judge(solution, replace(part, unchecked=case.unchecked))
        return (start, end, again) if again.verdict == outcome.verdict else None

    if outcome.verdict == Verdict.TLE:  # bisecting would be slow, so try the likeliest
        longest = max(range(len(queries)), key=lambda index: len(queries[index]))
        suspects = dict.fromkeys(((miss and miss.index) or 0, longest))
        found = next(filter(None, (attempt(index, index + 1) for index in suspects)), None)
    else:
        found = narrow_down(len(queries), outcome, attempt)
    if not found or (outcome.verdict == Verdict.WA and found[1] - found[0] > 1):
        return outcome
    start, end, again = found
    query, its = queries[end - 1][:SHOWN], again.finding.miss
    reason = "only after the queries before it" if end - start > 1 else ""
    culprit = Answer("", query, answers[end - 1][:SHOWN], None, reason)
    culprit = its if its and outcome.verdict == Verdict.WA else culprit
    culprit = replace(culprit, place=f"query {label(case, end - 1)}", index=end - 1)
    return replace(
        outcome, finding=replace(outcome.finding, miss=culprit), input=query, blamed=True
    )
