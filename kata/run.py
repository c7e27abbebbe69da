"""Run: execute a command under limits, and measure it."""

import marshal
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import CancelledError, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self, TypeVar

from kata.errors import KataError
from kata.settings import Limits
from kata.textfile import MIB, decode

T = TypeVar("T")
R = TypeVar("R")
LAUNCHER = (sys.executable, "-I", "-S", str(Path(__file__).with_name("launcher.py")))
# What a runtime says when it is refused memory, before we could see it use any.
OUT_OF_MEMORY = re.compile(
    r"(?m)^(?:MemoryError|fatal error: .*out of memory|memory allocation of \d+ bytes failed)"
    r"|std::bad_alloc|java\.lang\.OutOfMemoryError|heap out of memory|\(NoMemoryError\)"
)


@dataclass(frozen=True)
class Command:
    words: tuple[str, ...]
    environment: Mapping[str, str] = field(default_factory=dict)

    def given(self, *arguments: object) -> "Command":
        return Command((*self.words, *map(str, arguments)), self.environment)


@dataclass(frozen=True)
class Usage:
    wall_s: float = 0
    cpu_s: float = 0
    peak_mib: float = 0


@dataclass(frozen=True)
class Run:
    failure: str | None  # TLE, MLE, OLE or RE
    reason: str
    code: int  # negative for a signal
    usage: Usage
    output: Path
    stderr: str


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


class Runner:
    """Owns the launchers, the threads and the scratch folder, and leaves none of them behind."""

    def __init__(self, jobs: int | None = None) -> None:
        self.jobs = jobs or cores()
        self._folder = tempfile.TemporaryDirectory(prefix="kata-", ignore_cleanup_errors=True)
        self.scratch = Path(self._folder.name)
        self._threads = ThreadPoolExecutor(self.jobs)
        self._lock = threading.Lock()
        self._launchers: list[subprocess.Popen[bytes]] = []
        self._idle: list[subprocess.Popen[bytes]] = []
        self._closed = False
        # Unbuffered printing is several times slower, and no judge has it.
        self._environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
        self._environment.pop("PYTHONUNBUFFERED", None)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._closed = True
        for launcher in self._launchers:
            assert launcher.stdin
            with suppress(OSError):
                launcher.stdin.close()  # which makes it kill whatever it is running
        self._threads.shutdown(cancel_futures=True)
        for launcher in self._launchers:
            with launcher:
                pass
        self._folder.cleanup()

    def map(self, work: Callable[[T], R], items: Iterable[T]) -> Iterator[R]:
        """Do the work in parallel. The results come in order."""
        return self._threads.map(work, items)

    @contextmanager
    def folder(self) -> Iterator[Path]:
        with tempfile.TemporaryDirectory(dir=self.scratch, ignore_cleanup_errors=True) as name:
            yield Path(name)

    @contextmanager
    def run(
        self, command: Command, input: Path | None, limits: Limits, merge_stderr: bool = False
    ) -> Iterator[Run]:
        """Run the command in an empty folder. Its output lasts until the block ends."""
        with self.folder() as folder:
            output, home = folder / "output", folder / "home"
            home.mkdir()
            reply = self._ask(
                list(command.words),
                {**self._environment, "TMPDIR": str(home), **command.environment},
                str(home),
                str(input or os.devnull),
                str(output),
                merge_stderr,
                limits.time_s,
                int(limits.memory_mib * MIB),
                int(limits.output_mib * MIB),
            )
            output.touch()
            if reply is None:
                yield Run("RE", "it killed or stopped its parent process", -9, Usage(), output, "")
                return
            stopped, code, wall_s, cpu_s, peak, stderr = reply
            usage, stderr = Usage(wall_s, cpu_s, peak / MIB), decode(stderr)
            yield Run(*classify(stopped, code, usage, stderr, limits), code, usage, output, stderr)

    def _ask(self, *request: Any) -> Any:
        with self._lock:
            if self._closed:
                raise CancelledError
            if not self._idle:
                pipe = subprocess.PIPE
                # In a session of its own, Ctrl-C does not reach it before it has cleared up.
                started = subprocess.Popen(
                    LAUNCHER, stdin=pipe, stdout=pipe, start_new_session=True
                )
                self._launchers.append(started)
                self._idle.append(started)
            launcher = self._idle.pop()
        assert launcher.stdin and launcher.stdout
        try:
            marshal.dump(request, launcher.stdin)
            launcher.stdin.flush()
            reply = marshal.load(launcher.stdout)
        except (EOFError, OSError, ValueError):
            if self._closed:
                raise CancelledError from None
            return None
        if isinstance(reply, str):
            raise KataError(f"cannot run {request[0][0]}: {reply}")
        self._idle.append(launcher)
        return reply


def classify(
    stopped: str | None, code: int, usage: Usage, stderr: str, limits: Limits
) -> tuple[str | None, str]:
    if stopped == "OLE":
        return "OLE", f"it wrote more than {limits.output_mib:g} MiB"
    if usage.peak_mib > limits.memory_mib or (code and OUT_OF_MEMORY.search(stderr)):
        return "MLE", f"it wanted more than {limits.memory_mib:g} MiB"
    if stopped == "TLE" or max(usage.wall_s, usage.cpu_s) > limits.time_s:
        return "TLE", f"it took more than {limits.time_s:g} s"
    if code < 0:
        name = next((each.name for each in signal.Signals if each == -code), f"signal {-code}")
        return "RE", f"killed by {name} ({signal.strsignal(-code)})"
    return ("RE", f"exit code {code}") if code else (None, "")
