"""Replay tests against solutions. With no argument: every script of every problem."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from kata.cases import Case, load_cases, no_such_case, vector_cases
from kata.commands import flags
from kata.errors import KataError
from kata.judge import Judge, Result
from kata.problem import Problem, every_folder, find_folder, find_solution, folder_of, is_kata
from kata.report import replay as report
from kata.report.terminal import print_json, progress_bar, warn
from kata.run import Runner
from kata.settings import Solution
from kata.vectors import read_vectors


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", nargs="?", metavar="PROBLEM", help="a folder, a bundled name, or a script")
    add("solutions", nargs="*", metavar="SOLUTION", help="default: the problem's own scripts")
    add("--vectors", type=Path, metavar="FILE", help="replay a doukaku vector file instead")
    add("--case", metavar="NAME", help="replay one test file or vector")
    add("-v", "--verbose", action="store_true", help="list every query with its verdict")
    flags.add_json(parser)
    flags.add_judging(parser)


def targets(args: Namespace) -> dict[Path, list[str]]:
    """Each problem's folder, with the solutions named for it."""
    if args.problem is None:
        if args.vectors:
            raise KataError("--vectors needs a PROBLEM")
        return {folder: [] for folder in every_folder()}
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
    solutions = [find_solution(problem, name) for name in names] or own
    if not solutions:
        raise KataError(f"{problem.folder}: no solution to test; name one after the problem")
    # A declared failure is a claim about the problem's own tests, not about other vectors.
    return [replace(s, declared="AC") for s in solutions] if args.vectors else solutions


def choose_cases(problem: Problem, args: Namespace, scratch: Path) -> list[Case]:
    if not args.vectors:
        return load_cases(problem, scratch, args.case)
    vectors = read_vectors(args.vectors)
    if args.case not in (None, args.vectors.stem):
        indexes = [vector.index for vector in vectors]
        if not (vectors := [vector for vector in vectors if vector.index == args.case]):
            raise no_such_case(args.case, indexes)
    return vector_cases(problem, args.vectors, vectors, scratch)


def run(args: Namespace) -> int:
    everything: list[tuple[Problem, Result]] = []
    with Runner(args.jobs) as runner:
        plans = []
        for folder, names in targets(args).items():
            problem = flags.load_with(folder, args)
            solutions = choose_solutions(problem, names, args)
            cases = choose_cases(problem, args, runner.scratch)
            if args.each and not problem.settings.one_query_per_line:
                warn(f"--each changes nothing: {problem.name} does not set one_query_per_line")
            plans.append((problem, solutions, cases, bool(names)))

        for problem, solutions, cases, named in plans:
            with progress_bar() as progress:
                judge = Judge(problem, runner, debug=args.debug, verbose=args.verbose)
                results = judge.replay(solutions, cases, progress, args.each)
            partial = args.each or (bool(args.case) and len(cases) < len(problem.tests))
            results = [replace(result, partial=partial) for result in results]
            everything += [(problem, result) for result in results]
            if not args.json:
                again = flags.repeated(args, "vectors")
                report.show_problem(problem, results, again, named, args.verbose)

    results = [result for _, result in everything]
    if args.json:
        print_json({"results": [report.to_json(*entry) for entry in everything]})
    else:
        report.show_summary(results)
    if all(result.verdict == "SKIP" for result in results):
        raise KataError("nothing was judged: every test lies past the declared range")
    return exit_code(results)


def exit_code(results: list[Result]) -> int:
    if any(outcome.verdict == "JE" for result in results for outcome in result.outcomes):
        return 2
    return 0 if all(result.as_declared for result in results) else 1
