"""Practise against the clock, offline."""

import time
from argparse import ArgumentParser, Namespace
from pathlib import Path
from random import Random

from kata.base.errors import KataError
from kata.base.install import BUNDLED
from kata.base.stderr import progress_bar, warn
from kata.commands import flags, prepare
from kata.commands.prepare import whole_problem
from kata.contest.record import HEADER, Round, Task, read_round
from kata.contest.rules import close_round
from kata.contest.start import has_only_samples, start
from kata.contest.submit import find_task, submit
from kata.load.folders import find_folder, katas_in
from kata.load.problem import course, load
from kata.problem.record import Problem
from kata.problem.verdicts import Verdict
from kata.report import contest as report
from kata.report.terminal import print_json
from kata.run.runner import Runner

LONGEST_NAME = 100


def configure(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    parsers = {}
    for action in (run_start, run_submit, run_status, run_finish):
        name, job = action.__name__.removeprefix("run_"), action.__doc__
        parsers[name] = each = actions.add_parser(name, help=job, description=job)
        each.set_defaults(action=action)
        each.add_argument("--dir", type=Path, help="default: here, if a contest; else ./contest")
        flags.add_json(each)

    add = parsers["start"].add_argument
    add("problems", nargs="*", metavar="PROBLEM", help="default: the first two katas")
    add("--random", type=flags.number(int, 1, 1000), metavar="N", help="draw N bundled katas")
    add("--level", type=flags.number(int, 1, 3), metavar="L", help="draw them from this level")
    minutes = flags.number(float, 0.001, 10**6)
    add("--minutes", type=minutes, default=60.0, metavar="M", help="default: 60")
    add("--scoring", type=str.lower, choices=("icpc", "ioi"), default="icpc", help="default: icpc")
    add("--against", type=Path, metavar="DIR", help="an earlier round to race")
    flags.add_seed(parsers["start"])

    add = parsers["submit"].add_argument
    add("problem", metavar="[PROBLEM]", help="its name or letter; default: the file's folder")
    add(
        "file", type=Path, metavar="FILE"
    ).required = False  # nargs="?" would forbid a flag before it
    add("--as", dest="name", default="you", metavar="NAME", help="default: you")


def run(args: Namespace) -> int:
    usual = Path("contest")
    # One level up is for those who work inside a problem's folder.
    places = (Path(),) if args.action is run_start else (Path(), usual, Path(".."))
    nearby = (folder for folder in places if (folder / HEADER).exists())
    code: int = args.action(args, args.dir or next(nearby, usual), time.time())
    return code


def first_katas() -> list[Path]:
    """The usual round: the katas at the top level, without the classics."""
    return [each for each in katas_in(BUNDLED).values() if each.resolve().parent == BUNDLED]


def drawn(args: Namespace, seed: int, taken: set[str]) -> list[Problem]:
    if not args.random:
        if args.level:
            raise KataError("--level needs --random N")
        return []
    pool = [p for p in course() if p.name not in taken and args.level in (None, p.settings.level)]
    if args.random > len(pool):
        raise KataError(f"--random {args.random}: there are only {len(pool)} katas to draw from")
    return [pool[index] for index in sorted(Random(seed).sample(range(len(pool)), args.random))]


def task_and_file(contest: Round, args: Namespace) -> tuple[Task, Path]:
    if args.file:
        return find_task(contest, args.problem), args.file
    file = Path(args.problem)
    for place in (file.absolute().parent, Path.cwd()):
        for task in contest.problems:
            if task.name == place.resolve().name and file.is_file():
                return task, file
    raise KataError(f"{file}: expected PROBLEM FILE, or a file in a problem's folder")


def run_start(args: Namespace, folder: Path, now: float) -> int:
    """make a working folder and start the clock"""
    if (folder / HEADER).exists():
        raise KataError(f"{folder}: holds a contest already; name a new folder with --dir")
    against = args.against and read_round(args.against)
    plan = Round(now, args.minutes, args.scoring, flags.chosen_seed(args), ())
    problems = [load(whole_problem(find_folder(name), "a new round")) for name in args.problems]
    problems += drawn(args, plan.seed, {problem.name for problem in problems})
    with progress_bar() as progress:

        def ready(problem: Problem, runner: Runner) -> Problem:
            return prepare.with_derived_limit(problem, runner, args, progress)

        problems = problems or [load(each) for each in first_katas()]
        contest = start(folder, problems, plan, against, time.time, progress, ready)
    for task in contest.problems:
        if has_only_samples(folder, task):
            warn(f"{task.name}: the hidden tests are only the samples, so an AC will prove little")
        elif (folder / task.name / "tests/secret").is_dir():
            warn(f"{task.name}: has no sample test, so the first secret one was handed out")
    if args.json:
        print_json(report.to_json(contest, contest.started))
    else:
        report.show_start(folder, contest, ["--dir", str(folder)] if args.dir else [])
    return 0


def run_submit(args: Namespace, folder: Path, now: float) -> int:
    """judge a solution on the hidden tests"""
    contest, name = read_round(folder), args.name.strip()
    if not 0 < len(name) <= LONGEST_NAME:
        raise KataError(f"--as: expected a name of 1 to {LONGEST_NAME} characters")
    with progress_bar() as progress:
        sent = submit(folder, contest, *task_and_file(contest, args), name, now, progress)
    contest = read_round(folder)  # others may have submitted or finished meanwhile
    if args.json:
        this = report.submission_json(contest, sent, contest.is_late(sent), folder)
        print_json({**report.to_json(contest, time.time()), "submitted": this})
    else:
        report.show_verdict(contest, sent)
        if contest.is_late(sent) and sent.verdict != Verdict.CE:
            report.show_failure(folder, sent)
    return int(sent.verdict != Verdict.AC)


def run_status(args: Namespace, folder: Path, now: float) -> int:
    """show the time left, the submissions and the scoreboard"""
    contest = read_round(folder)
    if args.json:
        print_json(report.to_json(contest, now))
    else:
        report.show_status(contest, now)
    return 0


def run_finish(args: Namespace, folder: Path, now: float) -> int:
    """end the round, and review it"""
    close_round(folder, read_round(folder), now)
    contest = read_round(folder)
    if args.json:
        print_json(report.to_json(contest, now, True, folder))
    else:
        report.show_status(contest, now)
        report.show_review(folder, contest)
    return 0
