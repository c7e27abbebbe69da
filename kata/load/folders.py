"""Find the folder of a problem, and its test data."""

import os
from pathlib import Path

from kata.base.errors import KataError
from kata.base.files import shortest
from kata.base.install import BUNDLED
from kata.build.languages import language_of
from kata.load.kattis.folders import is_package
from kata.load.testfiles import CLASSICS, data_folder
from kata.load.toml import read_settings
from kata.problem.record import Problem


def data_beside(folder: Path) -> Path:
    return shortest(data_folder(folder))


def is_kata(folder: Path) -> bool:
    return os.path.isfile(folder / "problem.toml") or os.path.isdir(data_beside(folder))


def katas_in(folder: Path) -> dict[str, Path]:
    below = [*sorted(folder.glob("[!.]*")), *sorted(folder.glob(f"{CLASSICS}/[!.]*"))]
    return {path.name: shortest(path) for path in below if os.path.isdir(path) and is_kata(path)}


def holds_tests(folder: Path) -> bool:
    """Looks only near the top, since the folder may be huge."""
    signs = ("*.in", "test/*.in", "tests/*.in", "data/*.in", "sample*/*.in", "in/*.*", "tests/01")
    others = ("in[0-9].txt", "in_[0-9].txt", "input[0-9]*.txt")
    return is_package(folder) or any(any(folder.glob(sign)) for sign in (*signs, *others))


def awaits_tests(folder: Path) -> bool:
    places = folder / "test", folder / "tests"
    return any(os.path.isdir(place) and not os.listdir(place) for place in places)


def every_folder() -> list[Path]:
    """The problems meant when none is named: the bundled ones, and the user's own here."""
    here = Path.cwd()
    if is_kata(here) and here.parent not in (BUNDLED, BUNDLED / CLASSICS):
        return [Path()]
    if not is_kata(here) and not katas_in(here) and (holds_tests(here) or awaits_tests(here)):
        return [Path()]
    return list((katas_in(BUNDLED) | katas_in(here)).values())


def find_folder(name: str) -> Path:
    if name and Path(name).is_dir():
        return Path(name)
    bundled = katas_in(BUNDLED)
    if (folder := bundled.get(name.rstrip("/"))) is None:
        if language_of(Path(name)):
            fault = "is a file; expected a problem" if os.path.exists(name) else "no such file"
            raise KataError(f"{name}: {fault}")
        raise KataError(f"{name}: expected a folder, or one of the problems {', '.join(bundled)}")
    return folder


def folder_of(script: Path) -> Path:
    """The problem that a script lies in."""
    above = script.absolute().parents
    for depth, inside in enumerate((("cpp",), ("cpp", "pitfalls")), 1):
        if above[0].parts[-depth:] == inside and os.path.isfile(above[depth] / "problem.toml"):
            return (
                script.parent
                if is_kata(above[0]) or holds_tests(above[0])
                else shortest(above[depth])
            )
    if above[0].name == "pitfalls":
        return shortest(above[1])
    if len(above) > 2 and above[1].name == "submissions" and is_package(above[2]):
        return shortest(above[2])
    return script.parent


def original_of(folder: Path) -> Path | None:
    """The problem that a workspace stands for: a bundled one by its name, or one by its path."""
    toml = folder / "problem.toml"
    if not (name := toml.is_file() and read_settings(toml).original):
        return None
    path = folder / name if "/" in name else katas_in(BUNDLED).get(name)
    if not (path and path.is_dir()):
        raise KataError(f"{toml}: original: cannot find the problem {name}")
    if (path / "problem.toml").is_file() and read_settings(path / "problem.toml").original:
        raise KataError(f"{toml}: original: expected a problem, and {name} is a workspace")
    return path


def tests_folder(problem: Problem) -> Path:
    """Where a new test belongs."""
    if (beside := data_beside(problem.folder)).is_dir():
        return beside
    if any(pair.input.suffix.lower() != ".in" for pair in problem.tests):
        return problem.folder / "added"  # a NAME.in among another tool's files would hide them
    return problem.tests[-1].input.parent if problem.tests else problem.folder / "tests"
