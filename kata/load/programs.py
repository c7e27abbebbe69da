"""Find a problem's solutions, and the helpers that lie beside them."""

import re
from pathlib import Path

from kata.base.errors import KataError
from kata.base.textfile import head
from kata.build.languages import language_of
from kata.load.kattis.folders import is_package
from kata.load.toml import default_verdict
from kata.problem.record import Problem
from kata.problem.settings import Settings
from kata.problem.solution import Solution

ARGUMENTS = r"(?i)argv|\bargs\b|argparse"
HELPERS = {
    "generator": ("gen", "generator"),
    "reference": ("brute", "naive", "slow"),
    "checker": ("checker", "check"),
}


def programs_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("[!.]*.*") if path.is_file() and language_of(path))


def helpers_in(folder: Path, role: str) -> list[Path]:
    """The programs that a contestant keeps beside a solution, known by their names."""
    files = programs_in(folder)
    named = [path for name in HELPERS[role] for path in files if path.stem.lower() == name]
    # A scratch check.py that reads no arguments would accept every output.
    return [path for path in named if role != "checker" or re.search(ARGUMENTS, head(path, 2**18))]


def sources_in(folder: Path) -> list[Path]:
    """The files that could be the solution."""
    names = {name for role in HELPERS.values() for name in role}
    return [path for path in programs_in(folder) if path.stem.lower() not in names]


def find_solutions(
    folder: Path, settings: Settings, checker: Path | None, interactor: Path | None = None
) -> list[Solution]:
    programs = [checker, interactor, *settings.programs]
    programs += [path for role in ("generator", "checker") for path in helpers_in(folder, role)]
    checkers = {path.resolve() for path in programs if path}
    found = {}
    for path in (*sorted(folder.glob("[!.]*")), *sorted(folder.glob("pitfalls/[!.]*"))):
        if path.is_file() and language_of(path) and path.resolve() not in checkers:
            name = path.relative_to(folder).as_posix()
            found[name] = Solution(name, path, declared=default_verdict(name))
    return list((found | {solution.name: solution for solution in settings.solutions}).values())


def is_program(problem: Problem, folder: Path) -> bool:
    """In a Kattis package, a solution may be a folder."""
    return bool(problem.package.kattis) and not is_package(folder)


def find_solution(problem: Problem, name: str) -> Solution:
    """A file by its path, or one of the problem's by its name, with or without the ending."""
    for path in (Path(name), problem.folder / name):
        if path.is_file() or (path.is_dir() and is_program(problem, path)):
            return problem.solution_at(path, name)
    named = [s for s in problem.solutions if name in (s.name, s.path.name, s.path.stem)]
    if len(named) > 1:
        raise KataError(f"{name}: could be {' or '.join(s.name for s in named)}")
    if not named:
        raise KataError(f"{name}: no such file here or in {problem.folder}")
    return named[0]
