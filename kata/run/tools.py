"""Call a problem's Python tools in a worker process, under a time limit, from any thread."""

import atexit
import os
import pickle
import select
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice, takewhile
from pathlib import Path
from typing import Any

from kata.base.errors import JudgeError, StuckError
from kata.base.install import PACKAGE
from kata.problem.limits import TOOL_LIMITS
from kata.run.launcher.messages import write_all
from kata.run.launcher.processes import core_times
from kata.run.worker import REPLY_AFTER_S, Reply, Request, serve

FEWEST_CALLS, MOST_CALLS = 16, 4096  # in one request
POLL_MS, LAST_WORD_MS = 50, 1000
START = (
    "import sys; sys.path.insert(0, sys.argv[1]); from kata.run.worker import serve;"
    "serve(*map(int, sys.argv[2:]))"
)


class Worker:
    idle: list["Worker"] = []  # noqa: RUF012
    cpu_s = 0.0  # of all workers together
    per_thread = threading.local()

    def __init__(self) -> None:
        (requests, self.requests), (self.replies, replies) = os.pipe(), os.pipe()
        lifeline, self.lifeline = os.pipe()
        pipes = requests, replies, lifeline
        if threading.active_count() > 1:  # a fork would inherit the other threads' locks
            # To numbers above all three, so that none is overwritten before it is moved.
            moves = [(os.POSIX_SPAWN_DUP2, pipe, pipe + max(pipes)) for pipe in pipes]
            words = "-P", "-c", START, str(PACKAGE.parent), *(str(move[2]) for move in moves)
            python = sys.executable
            self.pid = os.posix_spawn(python, (python, *words), os.environ, file_actions=moves)
        elif pid := os.fork():  # ten times as quick
            self.pid = pid
        else:
            try:
                serve(*pipes)
            finally:
                os._exit(0)
        for pipe in pipes:
            os.close(pipe)
        self.poll = select.poll()
        self.poll.register(self.replies)

    def clock_s(self) -> float:
        """It stands still while the worker waits for a core."""
        return time.monotonic() - core_times(str(self.pid))[1]

    def replies_in_time(self) -> bool:
        deadline = None
        while not self.poll.poll(POLL_MS):
            stop_if_cancelled()
            deadline = deadline or self.clock_s() + TOOL_LIMITS.time_s + REPLY_AFTER_S
            if self.clock_s() > deadline:
                return False
        return True

    def read(self) -> Reply:
        with open(self.replies, "rb", closefd=False) as pipe:
            reply: Reply = pickle.load(pipe)
        Worker.cpu_s += reply.cpu_s
        return reply

    def ask(self, request: Request) -> Reply:
        where = f"{request.path}: {request.name}() failed"
        try:
            write_all(self.requests, memoryview(pickle.dumps(request)))
            if self.replies_in_time():
                return self.read()
            os.kill(self.pid, signal.SIGINT)  # unless it is in a built-in, it replies with its line
            for value in self.read().values[-1:] if self.poll.poll(LAST_WORD_MS) else ():
                where = str(value) if isinstance(value, StuckError) else where
        except (EOFError, BrokenPipeError, pickle.UnpicklingError):
            raise JudgeError(f"{where}: it ended the process that ran it") from None
        raise StuckError(f"{where}: it took more than {TOOL_LIMITS.time_s:g} s")

    def close(self) -> None:
        for pipe in (self.requests, self.replies, self.lifeline):
            os.close(pipe)

    def kill(self) -> None:
        for target in (-self.pid, self.pid):  # its group, if it has one yet
            with suppress(OSError):
                os.kill(target, signal.SIGKILL)
        with suppress(ChildProcessError):
            os.waitpid(self.pid, 0)
        self.close()


def end_workers(how: Callable[[Worker], None]) -> None:
    while Worker.idle:
        how(Worker.idle.pop())


atexit.register(end_workers, Worker.kill)
os.register_at_fork(after_in_child=lambda: end_workers(Worker.close))  # they are the parent's


def ask(request: Request) -> Reply:
    """Each thread that calls at the same time gets a worker of its own."""
    try:
        worker = Worker.idle.pop()
    except IndexError:
        worker = Worker()
    try:
        reply = worker.ask(request)
    except BaseException:
        worker.kill()
        raise
    Worker.idle.append(worker)
    return reply


def cancel_with(is_cancelled: Callable[[], bool]) -> None:
    """This thread stops waiting for a tool once that is true."""
    Worker.per_thread.is_cancelled = is_cancelled


def stop_if_cancelled() -> None:
    """Ctrl-C reaches only the main thread, so long work on another must call this now and then."""
    if getattr(Worker.per_thread, "is_cancelled", bool)():
        raise CancelledError


def cpu_time() -> float:
    """As time.process_time, with the tools' time included."""
    return time.process_time() + Worker.cpu_s


@dataclass(frozen=True)
class Tool:
    """A function in a problem's tools/. Any failure is a JudgeError, but a validator's refusal."""

    path: Path
    name: str
    folder: str  # that the path starts from

    def __call__(self, *arguments: object) -> Any:
        if self.name == "sweep":
            return takewhile(lambda query: query is not None, call_each(self, zip(count())))
        return next(call_each(self, [arguments]))

    def require_import(self) -> None:
        for error in ask(Request(self.path, self.folder, self.name, [])).values:
            raise error


def try_each(tool: Callable[..., object], calls: Iterable[tuple[Any, ...]]) -> Iterator[Any]:
    """What each call returns or raises, in order. Quick calls share a request, so `calls` is read
    ahead. All calls of a generator must pass the same `rng`."""
    rest, most = iter(calls), FEWEST_CALLS
    if not isinstance(tool, Tool):  # a function of the caller's own
        for arguments in rest:
            try:
                yield tool(*arguments)
            except (ValueError, JudgeError) as error:
                yield error
    waiting: list[tuple[Any, ...]] = []
    start = time.monotonic()
    while isinstance(tool, Tool) and (waiting := [*waiting, *islice(rest, most - len(waiting))]):
        reply = ask(Request(tool.path, tool.folder, tool.name, waiting))
        if reply.rng:
            waiting[0][0].setstate(reply.rng.getstate())
            vars(waiting[0][0]).update(vars(reply.rng))
        del waiting[: len(reply.values)]
        if time.monotonic() - start < REPLY_AFTER_S / 8:
            most = min(4 * most, MOST_CALLS)
        yield from reply.values
        start = time.monotonic()


def call_each(tool: Callable[..., object], calls: Iterable[tuple[Any, ...]]) -> Iterator[Any]:
    for value in try_each(tool, calls):
        if isinstance(value, Exception):
            raise value
        yield value
