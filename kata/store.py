"""Write users' files: whole or not at all, and never over what is there."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from kata.errors import KataError


def write_new(path: Path, content: bytes) -> None:
    """Create a file, and return once it is on the disk."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with open(path, "xb", buffering=0) as file:
        try:
            rest = memoryview(content)
            while rest:
                rest = rest[file.write(rest) :]
            os.fsync(file.fileno())
        except BaseException:
            path.unlink()
            raise


def copy_new(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    with open(source, "rb") as old, open(target, "xb") as new:
        shutil.copyfileobj(old, new)
    target.chmod(source.stat().st_mode & 0o777 | 0o600)


def sync_folder(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    finally:
        os.close(descriptor)


def require_vacant(folder: Path) -> None:
    if os.path.lexists(folder) and (not folder.is_dir() or any(folder.iterdir())):
        raise KataError(f"{folder}: already exists; expected a new or an empty folder")


@contextmanager
def new_folder(folder: Path, last: str) -> Iterator[Path]:
    """A place to fill, whose contents move into the folder at the end, the file `last` last."""
    require_vacant(folder)
    existed = folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    draft = folder / ".draft"
    draft.mkdir()  # of two at once, one stops here
    try:
        if any(path != draft for path in folder.iterdir()):
            raise KataError(f"{folder}: was filled by another command just now")
        yield draft
        for path in sorted(draft.iterdir(), key=lambda path: path.name == last):
            path.rename(folder / path.name)
        sync_folder(folder)
    finally:
        shutil.rmtree(draft)
        if not existed and not any(folder.iterdir()):
            folder.rmdir()
