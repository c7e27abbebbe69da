"""Hand out a problem to practise on: its statement, samples and starters, with no clock."""

import os
from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path

from kata.base.install import BUNDLED
from kata.base.stderr import progress_bar
from kata.base.store import new_folder, require_vacant
from kata.commands import prepare
from kata.commands.prepare import whole_problem
from kata.judge.judge import Judge
from kata.judge.subtasks import stored_cases
from kata.load.archives import is_archive
from kata.load.folders import find_folder, katas_in
from kata.load.problem import load
from kata.report.course import show_workspace
from kata.run.runner import Runner
from kata.scaffold.workspace import samples_of, write_workspace


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("problem", metavar="PROBLEM", help="a bundled name or a folder")
    parser.add_argument("--dir", type=Path, help="default: practice/PROBLEM")


def run(args: Namespace) -> int:
    problem = load(whole_problem(find_folder(args.problem), "practice"))
    folder = args.dir or Path("practice", problem.name)
    require_vacant(folder)
    bundled = katas_in(BUNDLED).get(problem.name)
    source = Path(args.problem) if is_archive(Path(args.problem)) else problem.folder
    # A bundled kata is named, so the workspace still works after a move or an upgrade.
    original = os.path.join(".", os.path.relpath(source.resolve(), folder.resolve()))
    if bundled and bundled.samefile(problem.folder):
        original = problem.name
    with Runner() as runner, progress_bar() as progress:
        problem = prepare.with_derived_limit(problem, runner, args, progress)
        named = tuple(pair for pair in problem.tests if pair.name in problem.settings.samples)
        few = replace(problem, tests=named or problem.tests)
        own = stored_cases(few, runner.scratch)
        samples = samples_of(Judge(problem, runner), own)
        with new_folder(folder, last="problem.toml") as new:
            write_workspace(problem, samples, new, original)
    show_workspace(problem, folder)
    return 0
