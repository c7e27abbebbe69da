"""Time runs fairly: one process at a time, taking turns, so that all meet the same load."""

import math
from collections.abc import Sequence
from dataclasses import replace

from kata.base.progress import Progress
from kata.compare.figures import Timing
from kata.judge.judge import Judge
from kata.judge.outcome import Outcome
from kata.problem.cases import Case
from kata.problem.solution import Solution
from kata.run.records import Command

MOST_TURNS, FEWEST_TURNS, ENOUGH_S = 15, 6, 4.0
Trial = tuple[Solution, Sequence[Case]]  # the time of a trial is the sum over its cases


def race(
    judge: Judge,
    trials: Sequence[Trial],
    progress: Progress,
    turns: int | None = None,
    once_past_s: float = math.inf,
    check: bool = True,
    warm: bool = False,
) -> list[Timing | Outcome]:
    """Each trial's timing, or its failure. Without `turns`: a warm-up, then as time allows.

    A `warm` run skips Python's start-up, and its output is not checked.
    """
    runs: list[list[list[Outcome]]] = [[] for _ in trials]
    failures: dict[int, Outcome] = {}
    spent_s, warm_up = 0.0, turns is None
    for turn in range(turns or MOST_TURNS + 1):
        spent = spent_s / ENOUGH_S if warm_up else 0
        if turn > FEWEST_TURNS and spent >= 1:
            break
        for index in ((turn + place) % len(trials) for place in range(len(trials))):
            solution, cases = trials[index]
            is_long = turn and timing(runs[index]).times[0] > once_past_s
            if index not in failures and not is_long:
                done = min(1, max(spent, turn / (turns or MOST_TURNS)))
                progress(done, f"{solution.name}, {cases[0].name}")
                run = [run_once(judge, solution, case, check and not turn, warm) for case in cases]
                runs[index].append(run)
                spent_s += sum(outcome.usage.own_s for outcome in run)
                if failed := [outcome for outcome in run if outcome.failed]:
                    failures[index] = failed[0]
    return [failures.get(index) or timing(runs[index][warm_up:]) for index in range(len(trials))]


def run_once(judge: Judge, solution: Solution, case: Case, check: bool, warm: bool) -> Outcome:
    if warm and isinstance(command := judge.build(solution), Command):
        return judge.outcome(
            replace(command, warm=True), case, judge.limits_for(command), check=False
        )
    return judge.judge(solution, case, check)


def timing(runs: list[list[Outcome]]) -> Timing:
    return Timing(
        runs[0][0].case.size,
        sum(outcome.case.queries or 1 for outcome in runs[0]),
        tuple(sum(outcome.usage.own_s for outcome in run) for run in runs),
        max(outcome.usage.peak_mib for run in runs for outcome in run),
        tuple(sum(outcome.usage.cpu_s for outcome in run) for run in runs),
    )
