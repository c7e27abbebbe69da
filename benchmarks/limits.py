"""How much of its time limit a solution takes on each subtask: python3 -m benchmarks.limits

A mark is steady if the slowest test takes under a third of the limit, or over three times it.
"""

from argparse import ArgumentParser
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from benchmarks.timing import ROOT
from kata.base.progress import quietly
from kata.judge.grade import all_tests
from kata.judge.judge import Judge
from kata.judge.subtasks import Group
from kata.load.folders import katas_in
from kata.load.problem import load
from kata.load.programs import find_solution
from kata.problem.solution import Solution
from kata.problem.verdicts import Verdict
from kata.run.records import Command
from kata.run.runner import Runner

MARGIN = 3


def slowest(judge: Judge, command: Command, group: Group) -> tuple[str, float, str]:
    """The subtask's verdict, and the share and the name of the test that decides it."""
    limits, share, name = judge.limits_for(command), 0.0, ""
    patient = replace(limits, time_s=MARGIN * limits.time_s)
    for case in reversed(group.cases):  # the worst cases come last
        outcome = judge.outcome(command, case, patient)
        if outcome.failed:
            return outcome.verdict, outcome.usage.cpu_s / limits.time_s, case.name
        share, name = max((share, name), (outcome.usage.cpu_s / limits.time_s, case.name))
    return Verdict.AC if share <= 1 else Verdict.TLE, share, name


def row(judge: Judge, solution: Solution, groups: Sequence[Group]) -> str:
    if not isinstance(command := judge.build(solution), Command):
        return "does not compile"
    points, cells = 0.0, []
    for group in groups:
        verdict, share, name = slowest(judge, command, group)
        points += group.subtask.points * (verdict == Verdict.AC)
        if verdict == Verdict.TLE and share > 0.95 * MARGIN:
            cells.append(f"over {MARGIN} on {name}")
            break  # the later subtasks are larger still
        is_steady = share < 1 / MARGIN or verdict not in (Verdict.AC, Verdict.TLE)
        figure = f"{share:.2f}" if verdict in (Verdict.AC, Verdict.TLE) else verdict
        is_plain = is_steady and verdict == Verdict.AC
        cells.append(figure + f" on {name}" * (not is_plain) + " UNSTEADY" * (not is_steady))
    return f"{points:3g} points  " * (len(groups) > 1) + " | ".join(cells)


def measure(folder: Path, names: list[str], models: bool) -> None:
    problem = load(folder)
    own = [problem.reference] if models and problem.reference else problem.right_solutions
    with Runner() as runner:
        judge = Judge(problem, runner)
        _, groups = all_tests(judge, quietly)
        for solution in [find_solution(problem, name) for name in names] or own + problem.models:
            cells = row(judge, solution, groups[-1:] if models else groups)
            print(f"{problem.name:<15}{solution.path.name:<24}{cells}", flush=True)


def main() -> None:
    katas, parser = katas_in(ROOT), ArgumentParser(description=__doc__)
    parser.add_argument("kata", nargs="?", choices=katas, metavar="KATA", help="default: every one")
    parser.add_argument("files", nargs="*", metavar="FILE", help="default: the right scripts")
    parser.add_argument("--models", action="store_true", help="the two models, on the last subtask")
    args = parser.parse_args()
    for name in [args.kata] if args.kata else katas:
        measure(katas[name], args.files, args.models)


if __name__ == "__main__":
    main()
