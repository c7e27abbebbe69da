"""Set approaches side by side: idea, length, verdict, time, memory and growth."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from kata.base.errors import KataError
from kata.base.stderr import progress_bar
from kata.build.languages import language_of
from kata.commands import flags, prepare
from kata.compare.measure import compare
from kata.compare.source import read_source
from kata.judge.generate import LARGEST_SIZE
from kata.judge.judge import Judge
from kata.load.folders import find_folder, folder_of
from kata.load.programs import find_solution
from kata.problem.record import Problem
from kata.problem.solution import Solution
from kata.report import compare as report
from kata.report.plot import plot, require_plotting
from kata.report.terminal import print_json
from kata.run.runner import Runner


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help="a folder or a bundled name")
    add("solutions", nargs="*", metavar="SOLUTION", help="default: the problem's right scripts")
    size = flags.number(int, 1, LARGEST_SIZE)
    add("--size", type=size, metavar="N", help="rank them at this size; default: where they part")
    add("--source", action="store_true", help="print the algorithms instead of timing them")
    add("--markdown", action="store_true", help="print the table as Markdown")
    add("--plot", type=Path, metavar="FILE", help="draw time and memory, as PNG or SVG")
    flags.add_json(parser)
    flags.add_judging(parser, each=False)


def choose_solutions(problem: Problem, names: list[str]) -> list[Solution]:
    """The named solutions. One file of the user's is compared with the problem's right scripts."""
    named = list({s.name: s for s in (find_solution(problem, name) for name in names)}.values())
    if len(named) > 1 or any(solution in problem.solutions for solution in named):
        return named
    is_compiled = any((language := language_of(s.path)) and language.compiled for s in named)
    if not (solutions := problem.right_solutions + problem.models * is_compiled + named):
        raise KataError(f"{problem.folder}: no solution to compare; name some after the problem")
    return solutions


def run(args: Namespace) -> int:
    if args.source + args.markdown + args.json > 1 or (args.source and args.plot):
        raise KataError("choose one of --source, --markdown and --json; --source plots nothing")
    is_script = Path(args.problem).is_file()
    names = [args.problem] * is_script + args.solutions
    given = flags.load_with(
        folder_of(Path(names[0])) if is_script else find_folder(args.problem), args
    )
    problem = prepare.load_whole(given, args, "compare")
    if problem is not given:  # a workspace: bare names mean its own files
        own = {solution.name: str(solution.path) for solution in given.solutions}
        names = [name if Path(name).is_file() else own.get(name, name) for name in names]
    solutions = choose_solutions(problem, names)
    sources = {solution.name: read_source(solution.path) for solution in solutions}
    if args.source:
        report.show_sources(sources)
        return 0
    if args.plot:
        require_plotting(args.plot)
        if not problem.can_make_cases:
            raise KataError(f"--plot: {problem.name} has no generator and reference, so no sizes")

    with Runner(args.jobs) as runner, progress_bar() as progress:
        problem = prepare.with_derived_limit(problem, runner, args, progress)
        judge = Judge(problem, runner, debug=args.debug)
        comparison = compare(judge, solutions, progress, getattr(args, "size", None))
    if args.json:
        print_json(report.to_json(problem, comparison, sources))
    elif args.markdown:
        report.show_markdown(comparison, sources)
    else:
        report.show_table(problem, comparison, sources)
    if args.plot:
        plot(problem.full_title, comparison, args.plot)
    return int(any(entry.verdict != entry.solution.declared for entry in comparison.entries))
