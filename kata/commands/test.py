"""Replay tests against solutions. With no argument: every script of every problem."""

import time
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from typing import NoReturn

from kata.base.errors import KataError
from kata.base.files import natural_order
from kata.base.progress import Progress, stage
from kata.base.stderr import progress_bar, warn
from kata.commands import flags, prepare
from kata.judge.cases import load_cases, no_such_case
from kata.judge.judge import Judge
from kata.judge.outcome import Result
from kata.judge.replay import replay
from kata.load.folders import every_folder, find_folder, folder_of, is_kata, katas_in
from kata.load.programs import find_solution, sources_in
from kata.load.testfiles import find_pairs
from kata.problem.cases import Case
from kata.problem.record import Problem
from kata.problem.solution import Solution
from kata.problem.verdicts import Verdict
from kata.report import replay as report
from kata.report.terminal import clear_screen, print_json
from kata.run.runner import Runner


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", nargs="?", metavar="PROBLEM", help="a folder, a bundled name, or a script")
    add("solutions", nargs="*", metavar="SOLUTION", help="default: the problem's own scripts")
    add("--full", action="store_true", help="all tests and the generated subtasks, with points")
    add("--vectors", type=Path, metavar="PATH", help="a folder of tests or a vector file instead")
    add("--case", metavar="NAME", help="replay one test file or vector")
    add("--watch", action="store_true", help="judge again whenever something is saved")
    add("-v", "--verbose", action="store_true", help="show every query, and stderr on a pass")
    flags.add_json(parser)
    flags.add_judging(parser)


def targets(args: Namespace) -> dict[Path, list[str]]:
    """Each problem's folder, with the solutions named for it."""
    if args.problem is None:
        if args.vectors:
            raise KataError("--vectors needs a PROBLEM")
        is_own = (
            args.interactor or args.input_file or args.output_file
        )  # flags for the user's own problem
        folders = [Path()] if is_own else every_folder()
        if Path() not in folders and not katas_in(Path()) and sources_in(Path()):
            warn("this folder has no tests, so the bundled katas are replayed")
        return {folder: [] for folder in folders}
    if not Path(args.problem).is_file():
        return {find_folder(args.problem): args.solutions}
    first = folder_of(Path(args.problem))
    found: dict[Path, list[str]] = {}
    for name in (args.problem, *args.solutions):
        folder = folder_of(Path(name))
        found.setdefault(folder if is_kata(folder) else first, []).append(name)
    return found


def choose_solutions(problem: Problem, names: list[str], args: Namespace) -> list[Solution]:
    own = problem.right_solutions if args.vectors else list(problem.solutions)
    own = [solution for solution in own if args.full or not solution.needs_full]
    if problem.settings.original and not names:
        from kata.scaffold.workspace import is_untouched

        own = [solution for solution in own if not is_untouched(problem, solution.path)] or own
    solutions = [find_solution(problem, name) for name in names] or own
    if not solutions:
        sources = sources_in(problem.folder)
        if len(sources) != 1:
            could_be = f": {', '.join(map(str, sources[:8]))}" if sources else " after the problem"
            raise KataError(f"{problem.folder}: no solution to test was named; name one{could_be}")
        solutions = [Solution(sources[0].name, sources[0])]
    # A declared failure is a claim about the problem's own tests, not about other vectors.
    return [Solution(s.name, s.path, s.max_size) for s in solutions] if args.vectors else solutions


def choose_cases(problem: Problem, args: Namespace, scratch: Path) -> list[Case]:
    if args.full:
        return []  # grading finds its own
    if not args.vectors:
        return load_cases(problem, scratch, args.case)
    if args.vectors.is_dir():
        pairs = sorted(find_pairs(args.vectors)[0], key=lambda pair: natural_order(pair.name))
        others = replace(problem, folder=args.vectors, tests=tuple(pairs))
        return load_cases(others, scratch, args.case)
    from kata.load.vector_cases import vector_cases
    from kata.load.vectors import read_vectors

    vectors = read_vectors(args.vectors, warn)
    if args.case not in (None, args.vectors.stem):
        indexes = [vector.index for vector in vectors]
        if not (vectors := [vector for vector in vectors if vector.index == args.case]):
            raise no_such_case(args.case, indexes)
    return vector_cases(problem, args.vectors, vectors, scratch)


def run(args: Namespace) -> int:
    if args.full and (args.vectors or args.each):
        raise KataError(
            "--full runs the problem's own tests as they are; leave out --vectors, --each"
        )
    if args.watch:
        keep_judging(args)
    everything: list[tuple[Problem, Result]] = []
    with Runner(args.jobs) as runner:
        plans = []
        for folder, names in targets(args).items():
            problem = flags.load_with(folder, args)
            solutions = choose_solutions(problem, names, args)
            whole = prepare.load_whole(problem, args, "--full") if args.full else problem
            cases = choose_cases(whole, args, runner.scratch)
            if args.each and not problem.settings.one_query_per_line:
                warn(f"--each changes nothing: {problem.name} does not set one_query_per_line")
            plans.append((problem, whole, solutions, cases, bool(names)))

        for problem, whole, solutions, cases, named in plans:
            with progress_bar() as progress:
                whole = prepare.with_derived_limit(whole, runner, args, progress)
                judge = Judge(whole, runner, debug=args.debug, verbose=args.verbose)
                if args.full:
                    results = in_full(judge, solutions, args.case, progress)
                else:
                    results = replay(judge, solutions, cases, progress, args.each)
            if args.each or (args.case and (args.full or len(cases) < len(problem.tests))):
                results = [replace(result, partial=True) for result in results]
            shown = replace(whole, folder=problem.folder, name=problem.name)
            everything += [(shown, result) for result in results]
            if not args.json:
                again, brief = flags.repeated(args, "vectors", "full"), len(plans) > 1
                report.show_problem(shown, results, again, named, args.verbose, brief, args.debug)

    results = [result for _, result in everything]
    if args.json:
        print_json({"results": [report.to_json(*entry) for entry in everything]})
    else:
        report.show_summary(results, len(plans))
    if all(result.verdict == Verdict.SKIP for result in results):
        raise KataError("nothing was judged: every test lies past the declared range")
    return exit_code(results)


def in_full(
    judge: Judge, solutions: list[Solution], only: str | None, progress: Progress
) -> list[Result]:
    from kata.judge.grade import all_tests, grade_each

    if not only:
        return [attempt.result for attempt in grade_each(judge, solutions, progress)]
    cases, _ = all_tests(judge, stage(progress, 0, 0.5))
    if not (chosen := [case for case in cases if case.name == only]):
        raise no_such_case(only, [case.name for case in cases])
    return replay(judge, solutions, chosen, progress)


def keep_judging(args: Namespace) -> NoReturn:
    from kata.commands.errors import reporting_errors
    from kata.load.watch import watch

    def judge_once() -> None:
        if not args.json:
            clear_screen()
        if reporting_errors(lambda: run(Namespace(**vars(args) | {"watch": False}))) < 128:
            warn(f"judged at {time.strftime('%H:%M:%S')}; watching for changes, until Ctrl-C")

    named = targets(args)
    files = (
        Path(where, name) for at, names in named.items() for name in names for where in ("", at)
    )
    programs = filter(None, (args.checker, args.interactor, args.vectors))
    watch([*named, *files, *programs], judge_once)


def exit_code(results: list[Result]) -> int:
    if any(outcome.verdict == Verdict.JE for result in results for outcome in result.outcomes):
        return 2
    return 0 if all(result.as_declared for result in results) else 1
