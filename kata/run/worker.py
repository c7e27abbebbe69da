"""The process in which a problem's Python tools run, so that one that hangs can be killed."""

import fcntl
import gc
import importlib
import os
import pickle
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from functools import cache, lru_cache
from itertools import islice
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from kata.base.errors import JudgeError, KataError, StuckError

REPLY_AFTER_S = 0.25  # a request that takes longer is answered in part
RETURNS: dict[str, tuple[Any, str]] = {
    "generate": (str, "text"),
    "sweep": (str | None, "queries"),
    "validate": (int, "the query's size"),
    "check": (str | None, "None or a reason"),
    "draw": (str, "text"),
}


class Request(NamedTuple):
    path: Path  # as the user would name it, from `folder`
    folder: str
    name: str  # of the function
    calls: list[tuple[Any, ...]]  # the arguments of each; with none, the file is only imported


class Reply(NamedTuple):
    values: list[Any]  # for the first calls or for all: what each returned or raised
    rng: Any  # a generator's, as those calls left it
    cpu_s: float


def serve(requests: int, replies: int, lifeline: int) -> None:
    """Answer requests until the other end of a pipe closes."""
    os.setsid()  # Ctrl-C is for the runner, which then kills this group
    signal.set_wakeup_fd(-1)
    signal.signal(signal.SIGINT, signal.default_int_handler)  # asks where a tool is stuck
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # If the runner is killed, this pipe closes, and SIGIO ends even a tool that is stuck.
    fcntl.fcntl(lifeline, fcntl.F_SETOWN, -os.getpid())
    fcntl.fcntl(lifeline, fcntl.F_SETFL, os.O_ASYNC)
    gc.freeze()  # in a fork, the runner's objects are not ours to finalise
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)  # what a tool prints must not spoil the report or the JSON
    kept = sorted((2, requests, replies, lifeline))
    for low, high in zip(kept, (*kept[1:], kept[-1] + 4096), strict=True):
        os.closerange(low + 1, high)  # or the launchers would not see their pipes close
    sys.stdout = sys.stderr = open(2, "w", 1, errors="backslashreplace")  # noqa: SIM115
    with open(requests, "rb") as incoming, open(replies, "wb") as outgoing:
        while incoming.peek():
            reply = answer(pickle.load(incoming))
            sys.stderr.flush()
            pickle.dump(reply, outgoing)
            outgoing.flush()


def answer(request: Request) -> Reply:
    path, name, start_s = request.path, request.name, time.process_time()
    os.chdir(request.folder)
    try:
        function = find_function(path, request.folder, name)
    except KataError as error:
        return Reply([error], None, 0)
    if name == "check" and len(request.calls) > 1:
        function = remembering(function)
    elif name == "sweep":
        function = by_index(function)
    values: list[object] = []
    (kind, in_words), deadline = RETURNS[name], time.monotonic() + REPLY_AFTER_S
    for arguments in request.calls:
        try:
            if not isinstance(value := function(*arguments), kind):
                got = repr(value)[:40]
                value = JudgeError(f"{path}: {name}() returned {got}; expected {in_words}")
        except BaseException as error:
            is_invalid = name == "validate" and isinstance(error, ValueError)
            value = (
                ValueError(str(error)) if is_invalid else failure(path, f"{name}() failed", error)
            )
        values.append(value)
        if time.monotonic() > deadline:
            break
    rng = request.calls[0][0] if name == "generate" and request.calls else None
    return Reply(values, rng, time.process_time() - start_s)


@cache
def find_function(path: Path, folder: str, name: str) -> Any:
    try:
        function = getattr(import_file(Path(folder, path).resolve()), name, None)
    except BaseException as error:
        raise failure(path, "cannot be imported", error) from None
    if not callable(function):
        raise KataError(f"{path}: expected a function named {name}")
    return function


@cache
def remembering(check: Callable[..., object]) -> Callable[..., object]:
    """`compare` repeats its one-line queries, and its solutions tend to answer alike."""
    return lru_cache(2**13)(check)


@cache
def by_index(sweep: Callable[[], Iterable[object]]) -> Callable[[int], str | None]:
    """A sweep as a function from an index to its query, or to None past the end."""
    paused: dict[int, Iterator[str]] = {}  # by the index that it gives next

    def query_at(index: int) -> str | None:
        rest = paused.pop(index, None) or islice(map(str, sweep()), index, None)
        paused[index + 1] = rest
        return next(rest, None)

    return query_at


def import_file(path: Path) -> ModuleType:
    """Import it with the problem's folder as a package, so that relative imports work."""
    root = path.parent.parent
    package = "_kata_problem_" + bytes(root).hex()
    sys.modules.setdefault(package, ModuleType(package)).__path__ = [str(root)]
    before, sys.dont_write_bytecode = sys.dont_write_bytecode, True  # the folder is the user's
    try:
        return importlib.import_module(f"{package}.{path.parent.name}.{path.stem}")
    finally:
        sys.dont_write_bytecode = before


def failure(path: Path, what: str, error: BaseException) -> JudgeError:
    line, trace = "", error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == str(path.resolve()):
            line = f":{trace.tb_lineno}"
        trace = trace.tb_next
    if isinstance(error, KeyboardInterrupt):
        return StuckError(f"{path}{line}: {what}")
    return JudgeError(f"{path}{line}: {what}: {type(error).__name__}: {error}")
