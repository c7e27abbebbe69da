"""Small questions about paths and folders."""

import re
from itertools import zip_longest
from pathlib import Path

from kata.base.errors import KataError
from kata.base.textfile import MIB, chunks

MOST_FILES, MOST_MIB = 1000, 256  # in a program that is a folder


def shortest(path: Path) -> Path:
    """The path as a person in the current folder would type it."""
    whole = path.absolute()
    return whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else path


def is_plain_name(name: str) -> bool:
    """A file's name, which cannot lead out of its folder."""
    return name not in ("", ".", "..") and "/" not in name and "\0" not in name


def same_bytes(one: Path, other: Path) -> bool:
    # Not filecmp: it remembers results by size and time, and outputs are rewritten quickly.
    return one.stat().st_size == other.stat().st_size and all(
        a == b for a, b in zip_longest(chunks(one), chunks(other))
    )


def natural_order(name: str) -> list[str | int]:
    """So that 2 comes before 10."""
    return [int(part) if i % 2 else part for i, part in enumerate(re.split("([0-9]+)", name))]


def entries(folder: Path) -> list[Path]:
    """What a folder holds. Names that start with . or - count as absent, as do empty folders."""
    found = (path for path in sorted(folder.glob("[!.-]*")) if path.name != "__pycache__")
    return [path for path in found if path.is_file() or any(path.glob("[!.-]*"))]


def files_in(folder: Path) -> list[Path]:
    """The files of a program that is a folder. Names that start with . or - count as absent."""
    files, folders, size = [], [folder], 0
    for parent in folders:
        for path in parent.iterdir():
            if path.name.startswith((".", "-")) or path.name == "__pycache__":
                continue
            if path.is_dir():
                folders.append(path)
            elif path.is_file():
                files.append(path)
                size += path.stat().st_size
            if len(files) + len(folders) - 1 > MOST_FILES or size > MOST_MIB * MIB:
                most = f"{MOST_FILES:,} files and {MOST_MIB} MiB"
                raise KataError(f"{folder}: expected a program of at most {most}")
    return sorted(files)
