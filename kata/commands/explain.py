"""Print a kata's write-up: its approaches, its pitfalls, and problems to try next."""

import re
import time
from argparse import ArgumentParser, Namespace

from kata.base.errors import KataError
from kata.commands.journal import kata_to_help_with, name_in_journal
from kata.course.journal import Entry, append, read_journal
from kata.course.standing import standings
from kata.load.problem import load
from kata.load.statements import write_up
from kata.report.failure import argument
from kata.report.prose import show_markdown
from kata.report.terminal import command, say


def configure(parser: ArgumentParser) -> None:
    default = "default: the one that you are in, or else what `next` offers"
    parser.add_argument("problem", nargs="?", metavar="PROBLEM", help=default)
    parser.add_argument("--spoilers", action="store_true", help="though you have not solved it")


def run(args: Namespace) -> int:
    problem, now = load(kata_to_help_with(args.problem, "the write-up")), round(time.time(), 3)
    if not (text := write_up(problem)):
        raise KataError(f"{problem.name}: has no write-up; expected ## Approaches in its README.md")
    standing = standings(read_journal())[name := name_in_journal(problem)]
    if not (standing.due or args.spoilers):
        hint = command("hint", argument(problem))
        raise KataError(f"{problem.name} is not solved yet; try `{hint}`, or add --spoilers")
    if standing.is_open(now):
        append(Entry("explain", name, now))
    say(problem.full_title, "bold")
    say(f"The scripts are in {problem.folder}", "dim")
    say()
    show_markdown(re.sub(r"(?ms)(^### Measured\n).*?^```$", r"\1", text))  # how it was made
    return 0
