"""Keep launchers ready, and send them requests."""

import errno
import subprocess
import sys
import threading
from collections import defaultdict
from collections.abc import Mapping
from concurrent.futures import CancelledError
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from kata.base.errors import KataError
from kata.base.install import PACKAGE
from kata.run.launcher.messages import Message, Refusal, receive, send

# The package is made by hand, so that kata/__init__.py is not imported into a launcher.
START = (
    "import sys; sys.modules['kata.launcher'] = package = type(sys)('kata.launcher');"
    "package.__path__ = [sys.argv[1]]; from kata.launcher.server import main; main()"
)
LAUNCHER = (sys.executable, "-I", "-S", "-c", START, str(PACKAGE / "run/launcher"))
WARM_LAUNCHER = (*LAUNCHER[:4], START.replace("main", "main_warm"), LAUNCHER[5])
WARM_START = START.replace("main", "serve_warm")


class Warm(NamedTuple):
    """What a warm launcher is started with. Every script that it runs shares these."""

    environment: tuple[tuple[str, str], ...]
    stack: int


class Pool:
    def __init__(
        self, environment: Mapping[str, str], folder: Path, own_streams: tuple[int, ...]
    ) -> None:
        self.environment, self.folder, self.own_streams = environment, folder, own_streams
        self.closed = False
        self._lock = threading.Lock()
        self._all: list[subprocess.Popen[bytes]] = []
        self._idle: dict[Warm | None, list[subprocess.Popen[bytes]]] = defaultdict(list)

    def start(self, warm: Warm | None = None) -> None:
        self._all.append(
            subprocess.Popen(
                [*WARM_LAUNCHER, str(warm.stack), WARM_START]
                if warm
                else [*LAUNCHER, *map(str, self.own_streams)],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL if warm else None,  # a script must not find a terminal
                cwd=self.folder,
                env={**self.environment, **dict(warm.environment)} if warm else None,
                pass_fds=() if warm else self.own_streams,
                start_new_session=True,  # Ctrl-C must not reach it before it has cleared up
            )
        )
        self._idle[warm].append(self._all[-1])

    def send(self, warm: Warm | None, program: str, request: Message) -> Any:
        """The reply, or None if the program killed its launcher."""
        with self._lock:
            if self.closed:
                raise CancelledError
            if not self._idle[warm]:
                self.start(warm)
            launcher = self._idle[warm].pop()
        assert launcher.stdin and launcher.stdout
        try:
            send(launcher.stdin.fileno(), request)
            reply = receive(launcher.stdout.fileno())
        except (EOFError, OSError, ValueError):
            if self.closed:
                raise CancelledError from None
            return None
        if isinstance(reply, Refusal):
            if reply.errno == errno.EPIPE:
                raise BrokenPipeError
            is_writing = reply.errno in (errno.ENOSPC, errno.EBADF, errno.EDQUOT)
            act = "write the output of" if is_writing else "run"
            raise KataError(f"cannot {act} {program}: {reply.message}")
        self._idle[warm].append(launcher)
        return reply

    def close(self) -> None:
        """Make every launcher kill whatever it is running, and end."""
        with self._lock:
            self.closed = True
        for launcher in self._all:
            assert launcher.stdin
            with suppress(OSError):
                launcher.stdin.close()

    def wait(self) -> None:
        for launcher in self._all:
            with launcher:
                pass
