"""Hunt for an input on which a solution differs from the reference, and shrink it."""

import hashlib
import shlex
from argparse import ArgumentParser, Namespace
from dataclasses import dataclass
from pathlib import Path

from kata.base.errors import JudgeError, KataError
from kata.base.files import shortest
from kata.base.stderr import progress_bar, warn
from kata.base.textfile import MIB, encode
from kata.build.compiler import Rejected
from kata.commands import flags, prepare
from kata.judge.generate import LARGEST_SIZE, largest_size
from kata.judge.judge import Judge
from kata.load.folders import find_folder, folder_of
from kata.load.programs import HELPERS, find_solution, sources_in
from kata.problem.checking import ByText
from kata.problem.record import Problem
from kata.problem.solution import Solution
from kata.problem.verdicts import Verdict
from kata.report import stress as report
from kata.report.failure import argument, keep_input, show_compile_error
from kata.report.fields import whole_field
from kata.report.replay import solution_argument
from kata.report.terminal import command, print_json
from kata.run.runner import Runner, cores
from kata.scaffold.newtests import require_writable, save_test
from kata.stress.by_program import with_program
from kata.stress.by_tool import in_batches, one_by_one
from kata.stress.hunt import Findings, Hunt
from kata.stress.trial import Failure, Trials


@dataclass(frozen=True)
class Plan:
    problem: Problem
    solution: Solution
    reference: Solution | None  # None where the problem is interactive
    generator: Path | None  # None for the problem's own function
    arguments: tuple[str, ...]
    seed: int


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("problem", metavar="PROBLEM", help="a folder, a bundled name, or the solution itself")
    add("solution", nargs="?", metavar="SOLUTION")
    flags.add_seed(parser)
    seconds, size = flags.number(float, 0.001, 10**6), flags.number(int, 1, 10**18)
    add("--seconds", type=seconds, default=10, metavar="T", help="how long to hunt; default: 10")
    add("--max-size", type=size, metavar="N", help="the largest size to ask the generator for")
    add("--gen", metavar="'FILE ARG...'", help="it gets a seed, then the arguments; default: gen.*")
    add("--ref", metavar="FILE", help="a right solution; default: brute.*, naive.* or slow.*")
    add("--save", action="store_true", help="keep the failing input as a test")
    add("--cold", action="store_true", help="start Python afresh for every run")
    flags.add_json(parser)
    flags.add_judging(parser)


def target(args: Namespace) -> tuple[Problem, Solution]:
    is_script = Path(args.problem).is_file()
    if is_script and args.solution:
        raise KataError(f"expected one solution; if {args.solution} is right, name it with --ref")
    folder = folder_of(Path(args.problem)) if is_script else find_folder(args.problem)
    problem = flags.load_with(folder, args)
    if not (is_script or args.solution or len(sources_in(folder)) == 1):
        raise KataError(f"{args.problem}: name the solution to stress, after the problem")
    name = args.problem if is_script else args.solution or str(sources_in(folder)[0])
    return problem, find_solution(problem, name)


def choose_generator(
    problem: Problem, named: str | None, beside: Path
) -> tuple[Path | None, list[str]]:
    """The program, if it is one, and its arguments."""
    if named:
        is_whole = any((place / named).is_file() for place in (Path(), problem.folder))
        try:
            name, *arguments = [named] if is_whole else shlex.split(named)
        except ValueError:
            raise KataError(f"--gen {named}: expected a file, and then any arguments") from None
        return find_solution(problem, name).path, arguments
    if problem.tools.generate:
        return None, []
    for folder in (beside, problem.folder):
        if path := prepare.choose_helper(folder, "generator", "--gen"):
            return path, []
    raise KataError(f"{problem.folder}: has no gen.py or tools/generate.py; name one with --gen")


def make_plan(args: Namespace) -> Plan:
    """Helpers that no flag names are looked for beside the solution, and reported."""
    problem, solution = target(args)
    beside, interactive = solution.path.parent, problem.settings.interactive
    generator, arguments = choose_generator(problem, args.gen, beside)
    reference = None if interactive else prepare.choose_reference(problem, args, beside)
    if not (reference or interactive):
        raise KataError(
            f"{problem.folder}: has no reference, such as brute.py; "
            "name one with --ref, or an interactor with --interactor"
        )
    taken = {"generator": generator} if generator and not args.gen else {}
    if reference and not args.ref and reference.path.stem.lower() in HELPERS["reference"]:
        if reference.path.samefile(solution.path) and not problem.settings.reference:
            raise KataError(f"{solution.name}: would be its own reference; name another with --ref")
        taken["reference"] = reference.path
    is_plain = isinstance(problem.checking, ByText) and not flags.overrides(args).compares_text
    if taken and is_plain and (checker := prepare.choose_helper(beside, "checker", "--checker")):
        taken["checker"] = args.checker = checker
        problem = flags.load_with(problem.folder, args)
    if taken:
        warn("taking " + ", ".join(f"{shortest(path)} as the {it}" for it, path in taken.items()))
    if args.save:
        require_writable(problem)
    return Plan(problem, solution, reference, generator, tuple(arguments), flags.chosen_seed(args))


def hunt_with(hunt: Hunt, plan: Plan, max_size: int | None) -> Findings:
    sizes = max_size, plan.solution.max_size, plan.reference.max_size if plan.reference else None
    top = min(filter(None, sizes), default=None)
    if plan.generator:
        return with_program(hunt, hunt.trials.judge.build_tool(plan.generator), top, plan.arguments)
    largest = largest_size(plan.problem, top or LARGEST_SIZE)
    return (in_batches if hunt.together else one_by_one)(hunt, min(largest, top or largest))


def show(plan: Plan, found: Findings, args: Namespace) -> None:
    who = [argument(plan.problem)] * bool(args.solution) + [solution_argument(plan.solution)]
    longer = ["--seconds", f"{args.seconds:g}"] if args.seconds > 10 else []
    more = [*flags.repeated(args, "gen", "ref", "max_size", "cold"), *longer]
    again = command("stress", *who, *more, "--seed", plan.seed)
    solution = plan.solution
    report.show_findings(plan.problem, solution.name, found, plan.seed, again, solution.path)


def run(args: Namespace) -> int:
    plan, found, hunt = make_plan(args), Findings(0, 0, None), None
    try:
        # One job more than the cores keeps them busy between one run and the next.
        with Runner(args.jobs or cores() + 1) as runner, progress_bar() as progress:
            progress(0, "building")
            problem = prepare.with_derived_limit(plan.problem, runner, args, progress)
            judge = Judge(problem, runner, debug=args.debug, kept=MIB)
            if not isinstance(program := judge.build(plan.solution), Rejected):
                right = (
                    judge.build_tool(plan.reference.path, solves=True) if plan.reference else None
                )
                trials = Trials(judge, program, right, warm=not args.cold)
                hunt = Hunt(trials, plan.seed, args.seconds, args.each, progress)
                found = hunt_with(hunt, plan, args.max_size)
    except KeyboardInterrupt:
        if hunt and hunt.so_far and not args.json:  # show the failure, though only partly shrunk
            show(plan, hunt.so_far, args)
        raise
    except JudgeError as error:
        if not error.input:
            raise
        raise JudgeError(f"{error}; the input is in {keep_input(encode(error.input))}") from None

    summary = report.to_json(found, plan.seed)
    if isinstance(program, Rejected):
        summary["verdict"] = Verdict.CE
        if not args.json:
            show_compile_error(plan.solution.name, program.words)
    elif not args.json:
        show(plan, found, args)
    if found.ignores_seed:
        warn("the generator seems to ignore its seed, which is its first argument")
    if args.save and found.failure:
        summary["saved"] = str(saved := save(problem, found.failure))
        if not args.json:
            who = argument(problem), solution_argument(plan.solution)
            whole_field("saved", str(saved))
            whole_field("test", command("test", *who, *flags.repeated(args), "--case", saved.stem))
    if args.json:
        print_json(summary)
    return 0 if summary["verdict"] == Verdict.AC else 1


def save(problem: Problem, failure: Failure) -> Path:
    """Named by its content, so that saving one failure twice makes one test."""
    input = encode(failure.input + "\n")
    answer = None if problem.settings.interactive else encode(failure.expected + "\n")
    return save_test(problem, f"stress_{hashlib.sha256(input).hexdigest()[:6]}", input, answer)
