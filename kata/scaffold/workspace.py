"""The folder that a learner works in: a statement, samples and starters, and no spoilers."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

from kata.base.files import files_in
from kata.base.store import copy_new, write_new
from kata.base.textfile import decode, encode
from kata.judge.judge import Judge
from kata.judge.subtasks import hidden_cases
from kata.load.folders import original_of
from kata.load.statements import TEXTS, statement, statement_files
from kata.load.toml import to_toml
from kata.problem.cases import Case
from kata.problem.record import Problem
from kata.problem.settings import Subtask
from kata.scaffold.draft import write_cases
from kata.scaffold.starters import starter_source

ENDINGS = (".py", ".cpp")


def samples_of(judge: Judge, own: Sequence[Case]) -> list[Case]:
    settings = judge.problem.settings
    return (
        [case for case in own if case.name in settings.samples]
        or [case for case in own if case.name.lower().startswith("sample")]
        or list(own[:1])
        or hidden_cases(judge, Random(0), Subtask(settings.small_size, 0, 3), 0)
    )


def is_untouched(workspace: Problem, source: Path) -> bool:
    """Whether it is still the starter that was handed out."""
    if source.suffix not in ENDINGS:
        return False
    original = original_of(workspace.folder)
    return source.read_bytes() == starter_source(workspace.settings, source.suffix, original)


def write_workspace(
    problem: Problem, samples: Sequence[Case], folder: Path, original: str | None = None
) -> None:
    """A problem folder of its own. It is checked as the `original` is: by default, a round's."""
    settings = problem.settings
    write_cases(samples, folder / "tests")
    for ending in ENDINGS:
        write_new(folder / f"solution{ending}", starter_source(settings, ending, problem.folder))
    write_statement(problem, folder)
    original = original or f"../.judge/problems/{problem.name}"
    toml = to_toml(replace(settings, interactive=False), original=original)
    write_new(folder / "problem.toml", encode(toml))


def write_statement(problem: Problem, folder: Path) -> None:
    files, package = statement_files(problem), problem.package.kattis
    attached = problem.folder / "attachments"
    for file in files:
        if package and file.suffix in TEXTS:
            text = package.filled(decode(file.read_bytes()))
            write_new(folder / "statement" / file.name, encode(text))
        else:
            copy_new(file, folder / "statement" / file.name)
    for file in files_in(attached) if attached.is_dir() else ():
        ending = ".txt" * (file.suffix.lower() == ".in")  # or it would be taken for a test
        copy_new(file, folder / f"{file.relative_to(problem.folder)}{ending}")
    see = "See statement/, and the samples" if files else "See the samples"
    text = statement(problem) or f"# {problem.full_title}\n\n{see} in tests/.\n"
    write_new(folder / "README.md", encode(text))
