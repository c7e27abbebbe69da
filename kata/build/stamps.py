"""Tell whether any file that a build read, or looked for, has changed since."""

import os
import re
import time
from collections.abc import Collection
from dataclasses import dataclass
from itertools import accumulate, compress
from pathlib import Path

from kata.build.cache import digest

TICK_S = 0.01  # the clock that dates files lags by up to this
SECOND = 10**9
Stamps = tuple[list[str], str]  # paths, and a digest of their state


@dataclass(frozen=True)
class Inputs:
    read: Collection[str]
    sought: Collection[str] = ()  # where a new file would change the build

    def without(self, file: Path) -> "Inputs":
        return Inputs([path for path in self.read if path != str(file)], self.sought)


def wait_past(started: int) -> None:
    """Sleep until any new edit is sure to get a date after `started`."""
    time.sleep(2 * TICK_S - min(2 * TICK_S, max(0, time.time_ns() - started) / SECOND))


def state(path: str, home: Path | str) -> object:
    """A digest for a relative path, so that its folder may move; size and dates for any other."""
    try:
        if not path.startswith("/"):
            return digest(Path(home, path).read_bytes())
        status = os.stat(path)
        return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
    except IsADirectoryError:
        return "a folder"
    except OSError:
        return None


def stamp(inputs: Inputs, home: Path | str, started: int) -> Stamps | None:
    """None if a file was edited during the build: nobody knows which version went in."""
    paths = sorted({*inputs.read, *inputs.sought})
    within = re.compile(f"^{re.escape(str(home))}/+")
    names = [within.sub("", path) for path in paths]
    states = [state(name, home) for name in names]
    present = {*inputs.read, *compress(paths, states)}
    links = filter(os.path.islink, {step for path in present for step in steps_to(path)})
    try:
        dates = [os.stat(path).st_ctime_ns for path in present]
        dates += [os.lstat(link).st_ctime_ns for link in links]
    except OSError:
        return None
    # Some file systems round dates down, by as much as two seconds.
    latest = max((date if date % SECOND else date + 2 * SECOND for date in dates), default=0)
    return (names, digest(states)) if latest < started else None


def unchanged(stamps: Stamps, home: Path | str) -> bool:
    names, states = stamps
    return digest([state(name, home) for name in names]) == states


def steps_to(path: str) -> list[str]:
    return list(accumulate(path.split("/"), "{}/{}".format))
