"""List the katas, easiest first."""

from argparse import ArgumentParser, Namespace

from kata.commands import flags
from kata.load.problem import course
from kata.report import course as report
from kata.report.terminal import print_json


def configure(parser: ArgumentParser) -> None:
    flags.add_json(parser)


def run(args: Namespace) -> int:
    if args.json:
        print_json(report.to_json(course()))
    else:
        report.show_course(course())
    return 0
