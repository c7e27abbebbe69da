"""The actions of `kata contest` that a club needs."""

from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Mapping
from pathlib import Path

from kata.base.errors import JudgeError, KataError
from kata.base.stderr import progress_bar, warn
from kata.base.textfile import read_text
from kata.commands import flags, prepare
from kata.contest import jury
from kata.contest.record import Record
from kata.contest.roster import Codes
from kata.contest.score import is_frozen
from kata.contest.start import correct
from kata.contest.submit import find_task
from kata.load.folders import problems_in
from kata.load.problem import load
from kata.problem.record import Problem
from kata.problem.verdicts import Verdict
from kata.report import club as report
from kata.report.contest import to_json
from kata.report.terminal import print_json, say
from kata.run.runner import Runner


def configure(parsers: Mapping[str, ArgumentParser]) -> None:
    add = parsers["roster"].add_argument
    add("--add", action="append", default=[], metavar="NAME", help="admit a latecomer")

    add = parsers["serve"].add_argument
    add("--host", default="127.0.0.1", metavar="H", help="default: 127.0.0.1; 0.0.0.0 for the room")
    port = flags.number(int, 0, 65535)
    add("--port", type=port, default=8000, metavar="N", help="default: 8000; 0 for any free one")

    add = parsers["rejudge"].add_argument
    add("problem", metavar="PROBLEM", help="its name or letter")
    add("--from", dest="corrected", metavar="FOLDER", help="take the corrected problem from here")

    parsers["reveal"].add_argument("--all", action="store_true", help="all the rest at once")
    for name in ("serve", "rejudge"):
        rights = "run the contestants' code with all your rights"
        parsers[name].add_argument("--no-sandbox", action="store_true", help=rights)


def run_begin(args: Namespace, folder: Path, now: float) -> int:
    """start the clock of a prepared round"""
    jury.begin(record := Record(folder), now)
    if args.json:
        print_json(to_json(record.read(), now))
    else:
        say(f"The clock is running: {record.read().minutes:g} minutes.", "bold")
    return 0


def run_roster(args: Namespace, folder: Path, now: float) -> int:
    """show the contestants and their sign-in codes"""
    record = Record(folder)
    for name in args.add:
        jury.admit(record, name)
    contest, codes = record.read(), Codes(folder)
    if args.json:
        print_json(report.roster_json(contest, codes))
    else:
        report.show_roster(contest, codes)
    return 0


def run_serve(args: Namespace, folder: Path, now: float) -> int:
    """serve the pages, and judge what is submitted"""
    from kata.run.sandbox import require_sandbox

    contest = (record := Record(folder)).read()
    try:
        from kata.web.server import serve
    except ModuleNotFoundError as error:
        advice = 'in kata\'s folder, run: pip install ".[club]"'
        raise KataError(f"serve needs {error.name}, from the extra called club; {advice}") from None
    if args.no_sandbox:
        warn("there is no sandbox: a contestant's code can do all that you can, and read the tests")
    else:
        require_sandbox()
    if not contest.roster:
        warn("the roster is empty; add contestants on the jury's page, or with `roster --add NAME`")
    codes = Codes(folder)
    shown = report.print_serving_json if args.json else report.show_serving
    serve(record, codes, args.host, args.port, not args.no_sandbox, lambda url: shown(url, codes))
    return 0


def corrected_problem(name: str, wanted: str) -> Problem:
    """The one problem there, or the one of that name in a contest's folder."""
    folders = problems_in(name)
    if not (named := [each for each in folders if len(folders) == 1 or each.name == wanted]):
        raise KataError(f"{name}: holds {len(folders)} problems, and none is called {wanted}")
    problem = load(named[0])
    if problem.settings.original:
        raise KataError(f"{name}: is a workspace, with only samples; expected the whole problem")
    return problem


def run_rejudge(args: Namespace, folder: Path, now: float) -> int:
    """judge a problem's submissions again"""
    from kata.contest.queue import Queue
    from kata.run.sandbox import require_sandbox

    before = (record := Record(folder)).read()
    task = find_task(before, args.problem)
    own = [each for each in before.submissions if each.problem == task.name]
    if not args.no_sandbox and any(each.remote for each in own):
        require_sandbox()
    with progress_bar() as progress:

        def ready(problem: Problem, runner: Runner) -> Problem:
            return prepare.with_derived_limit(problem, runner, args, progress)

        if args.corrected:
            correct(record, task, corrected_problem(args.corrected, task.name), progress, ready)
        else:
            jury.ask_for_rejudge(record, task)
        with Runner() as runner:
            queue = Queue(record, runner, not args.no_sandbox)
            while queue.judge_next(task.name):  # a server, if one runs, shares the work
                left = sum(each.problem == task.name for each in record.read().waiting)
                progress(1 - left / max(len(own), left, 1), f"{left} to go")
    contest = record.read()
    if args.json:
        print_json(to_json(contest, now))
    else:
        report.show_rejudge(own, contest)
    last = [
        each.history[-1]
        for each in contest.submissions
        if each.problem == task.name and each.history
    ]
    if faults := [each.failure or {} for each in last if each.verdict == Verdict.JE]:
        raise JudgeError(f"{len(faults)} could not be judged: {faults[0].get('why')}")
    return 0


def run_reveal(args: Namespace, folder: Path, now: float) -> int:
    """reveal the next frozen result on the scoreboard"""
    cell = jury.reveal(record := Record(folder), now, args.all)
    frozen = is_frozen(record.read(), now)
    if args.json:
        print_json({"revealed": cell and {"name": cell[0], "problem": cell[2]}, "frozen": frozen})
        return 0
    if cell:
        say(f"Revealed: {cell[0]}, {cell[2]}.")
    if not frozen:
        say("The scoreboard is final.", "bold")
    return 0


ACTIONS = run_begin, run_roster, run_serve, run_rejudge, run_reveal


def letter_of(file: Path, names: Mapping[str, str]) -> str | None:
    """The problem that a file lies in the folder of, by its name or, just above, its letter."""
    letters = {name: letter for letter, name in names.items()}
    folders = [folder.name for folder in file.resolve().parents][:3]
    by_letter = folders[0].upper() if folders[0].upper() in names else None
    return next((letters[name] for name in folders if name in letters), by_letter)


def send(args: Namespace, check: Callable[[Path, str, Mapping[str, str]], None]) -> int:
    """Submit to a server, and wait for the verdict."""
    from kata.contest.client import Server

    if not (args.server and args.code):
        raise KataError("--server URL and --code CODE go together")
    if not (file := args.file or Path(args.problem)).is_file():
        raise KataError(f"{file}: no such file")
    source, server = read_text(file, strict=False), Server(args.server, args.code)
    names = {each["letter"]: each["name"] for each in server.ask("problems")["problems"]}
    word = Path(args.problem).name if args.file else letter_of(file, names) or file.stem
    word = word if args.file or len(names) > 1 or word.upper() in names else next(iter(names))
    found = [letter for letter in names if names[letter] == word] or [word.upper()]
    if (letter := found[0]) not in names:
        choices = ", ".join(f"{name} ({letter})" for letter, name in names.items())
        fault = (
            "no such problem; expected one of"
            if args.file
            else "expected PROBLEM FILE, with a PROBLEM among"
        )
        raise KataError(f"{args.problem}: {fault} {choices}")
    check(file, letter, names)
    body = {"problem": letter, "filename": file.name, "source": source}
    id = server.ask("submissions", body)["id"]
    with progress_bar() as progress:
        progress(0, "received, and waiting for the judge")
        judged = server.verdict_of(id)
    if args.json:
        print_json({"submitted": judged})
    else:
        report.show_remote_verdict(names[letter], file, judged)
    if judged["verdict"] == Verdict.JE:
        raise JudgeError("the judge failed; it costs you nothing, and the jury can see why")
    return int(judged["verdict"] != Verdict.AC)
