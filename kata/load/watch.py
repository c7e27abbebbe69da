"""Notice when a file that bears on a verdict is saved."""

import os
import re
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from kata.base.errors import KataError
from kata.base.textfile import head
from kata.build.compiler import SEARCH_PATHS
from kata.build.languages import language_of, user_table
from kata.load.folders import data_beside, original_of
from kata.load.testfiles import files_under, find_pairs
from kata.load.toml import read_settings

POLL_S = 0.15
ENDINGS = (".h", ".hh", ".hpp", ".toml", ".yaml", ".ini", ".xml")
Snapshot = dict[Path, tuple[int, ...]]


def is_source(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS or bool(language_of(path))


def header_folders(source: Path) -> list[Path]:
    """Those that the user adds, by a flag or by a variable."""
    words = language.compiler(debug=False) if (language := language_of(source)) else ()
    named = re.findall(r"\0-(?:I|iquote|isystem)\0?([^\0]+)", "\0".join(words))
    named += (path for name in SEARCH_PATHS for path in os.environ.get(name, "").split(":"))
    return [Path(os.path.expanduser(os.path.expandvars(name))) for name in named if name]


def of_program(source: Path) -> Iterator[Path]:
    """The file, those beside it that it could import, and the headers that it names."""
    files, libraries = [source], header_folders(source)
    for file in files:
        with suppress(OSError):
            for name in re.findall(r'#\s*include\s*["<](.+?)[">]', head(file, 2**20)):
                places = (folder / name for folder in (file.parent, *libraries))
                files += {place.resolve() for place in places}.difference(files)
    yield from files
    yield from filter(is_source, source.parent.glob("[!.]*"))


def of_problem(folder: Path) -> Iterator[Path]:
    yield from filter(is_source, files_under(folder))
    for tests in filter(Path.is_dir, (folder, data_beside(folder))):
        for pair in find_pairs(tests, prefer_ans=True)[0]:
            yield from filter(None, (pair.input, pair.answer))
    if (toml := folder / "problem.toml").exists():
        settings = read_settings(toml)
        yield from settings.programs
        yield from settings.tools.glob("*.py") if settings.tools else ()
        if original := original_of(folder):
            yield from filter(is_source, files_under(original))


def snapshot(places: Sequence[Path]) -> Snapshot:
    """By path, so that a file which is replaced by renaming is seen too."""
    files = [*places, *filter(None, [user_table()])]
    for place in places:
        with suppress(OSError, KataError):  # half saved; judging will say if that lasts
            files.extend(of_problem(place) if place.is_dir() else of_program(place))
    seen: Snapshot = {}
    for file in files:
        with suppress(OSError):
            if file.is_file() and (status := file.stat()):
                seen[file] = status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    return seen


def watch(places: Sequence[Path], judge: Callable[[], object]) -> NoReturn:
    """Judge now, and afresh after each change. A fork does it, so that tools are imported anew."""
    state = snapshot(places)
    while True:
        if not (pid := os.fork()):
            try:
                judge()
            finally:
                os._exit(0)
        try:
            state = next_state(places, state)
        finally:
            os.kill(pid, signal.SIGTERM)
            os.waitpid(pid, 0)


def next_state(places: Sequence[Path], old: Snapshot) -> Snapshot:
    """Wait for a change, and then until the saving is done."""
    last = old
    while True:
        time.sleep(POLL_S)
        now = snapshot(places)
        if now == last != old:
            return now
        last = now
