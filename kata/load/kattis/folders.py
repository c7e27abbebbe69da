"""Recognise a Kattis package. A run that meets none imports nothing else of this package."""

from pathlib import Path

GROUPS = ("sample", "secret")


def is_package(folder: Path) -> bool:
    return (folder / "problem.yaml").is_file() or any(
        (folder / "data" / group).is_dir() for group in GROUPS
    )
