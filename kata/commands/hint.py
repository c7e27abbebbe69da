"""Give the next hint, after those that you have seen."""

import time
from argparse import ArgumentParser, Namespace

from kata.base.errors import KataError
from kata.commands import flags
from kata.commands.journal import kata_to_help_with, name_in_journal
from kata.course.journal import Entry, append, read_journal
from kata.course.standing import standings
from kata.load.problem import load
from kata.report.advice import show_hints
from kata.report.terminal import print_json


def configure(parser: ArgumentParser) -> None:
    default = "default: the one that you are in, or else what `next` offers"
    parser.add_argument("problem", nargs="?", metavar="PROBLEM", help=default)
    flags.add_json(parser)


def run(args: Namespace) -> int:
    problem, now = load(kata_to_help_with(args.problem, "a hint")), round(time.time(), 3)
    if not (hints := problem.settings.hints):
        raise KataError(f"{problem.name}: has no hints")
    name = name_in_journal(problem)
    count = standings(read_journal())[name].hints_seen(now) + 1
    if count <= len(hints):
        append(Entry("hint", name, now, hint=count))
    if args.json:
        print_json({"problem": problem.name, "hints": hints[:count], "of": len(hints)})
    else:
        show_hints(problem, hints[:count])
    return 0
