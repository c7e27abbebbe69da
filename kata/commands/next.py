"""Say what to do now: unfinished work, a review that is due, or the easiest new kata in reach."""

import time
from argparse import ArgumentParser, Namespace

from kata.commands import flags
from kata.course.catalogue import catalogue
from kata.course.journal import read_journal
from kata.course.standing import next_step, standings
from kata.report.advice import show_next
from kata.report.terminal import print_json


def configure(parser: ArgumentParser) -> None:
    flags.add_json(parser)


def run(args: Namespace) -> int:
    of = standings(read_journal())
    step = next_step(catalogue(), of, time.time())
    if args.json:
        print_json({"problem": step and step.kata.name, "why": step and step.why})
    else:
        show_next(step, of)
    return 0
