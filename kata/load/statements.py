"""Find what a problem asks, without its spoilers."""

import re
from pathlib import Path

from kata.base.files import entries
from kata.base.textfile import read_text
from kata.load.kattis.folders import is_package
from kata.problem.record import Problem

TEXTS = (".md", ".tex")
# Packages keep these beside the statement. Polygon's properties hold the tutorial too.
SPOILERS = ("analysis", "editorial", "solution", "tutorial", "problem-properties")


def statement_files(problem: Problem) -> list[Path]:
    """The statement of a package, with its pictures and any sample dialogues."""
    home = problem.folder
    by_language = sorted(entries(home / "statements"), key=lambda at: at.name != "english")
    folders = home / "problem_statement", home / "statement", *by_language[:1]
    files = [path for folder in folders for path in entries(folder) if path.is_file()]
    files += [*home.glob("problem.pdf"), *home.glob("data/sample/*.interaction")]
    by_name = {path.name: path for path in files if not path.name.lower().startswith(SPOILERS)}
    return list(by_name.values())


def write_up(problem: Problem) -> str:
    """What the statement leaves out of the README."""
    readme = problem.folder / "README.md"
    found = readme.is_file() and re.search(r"(?ims)^ *## *approaches.*", read_text(readme))
    return found[0] if found else ""


def statement(problem: Problem) -> str | None:
    """The README up to its approaches, which are spoilers. A package's README is its jury's."""
    files, package = statement_files(problem), problem.package.kattis
    texts = [path for path in files if path.suffix in TEXTS]
    texts.sort(key=lambda path: (path.stem != "problem.en", not path.stem.startswith("problem")))
    is_packaged = is_package(problem.folder) or (problem.folder / "problem.xml").is_file()
    if not (is_packaged and files) or (problem.folder / "problem.toml").is_file():
        texts[:0] = (path for path in problem.folder.iterdir() if path.name.lower() == "readme.md")
    if not texts:
        return None
    lines = read_text(texts[0]).split("\n")
    for index, line in enumerate(lines):
        if "".join(line.lower().split()).startswith("##approaches"):
            del lines[index:]
    text = "\n".join(lines).strip() + "\n"
    return package.filled(text) if package else text
