"""The released way to do a piece of work in a fork of this process."""

import os
import pickle
import select
import signal
import sys
import warnings
from collections.abc import Callable
from concurrent.futures import CancelledError
from typing import TypeVar

from kata.base.errors import JudgeError, StuckError
from kata.problem.limits import TOOL_LIMITS

R = TypeVar("R")


def in_a_fork(work: Callable[[], R], is_cancelled: Callable[[], bool]) -> R:
    """What it returns or raises. In the fork, the calling thread is the main one."""
    results, child_results = os.pipe()
    # The other threads hold no lock that the work needs; Python renews its own in a fork.
    warnings.filterwarnings("ignore", "This process .* is multi-threaded", DeprecationWarning)
    if not (pid := os.fork()):
        try:
            serve(work, child_results)
        finally:
            os._exit(0)
    os.close(child_results)
    try:
        while not select.select([results], [], [], 0.05)[0]:
            if is_cancelled():
                raise CancelledError
        with open(results, "rb", closefd=False) as file:
            data = file.read()
    finally:
        os.close(results)
        os.kill(pid, signal.SIGKILL)
        _, status = os.waitpid(pid, 0)
    if os.waitstatus_to_exitcode(status) == -signal.SIGPROF:  # see watchdog.py
        raise StuckError(f"a tool of the problem took more than {TOOL_LIMITS.time_s:g} s")
    if not data:
        raise JudgeError("a tool of the problem ended the process that ran it")
    result: R | Exception = pickle.loads(data)
    if isinstance(result, Exception):
        raise result
    return result


def serve(work: Callable[[], object], results: int) -> None:
    os.dup2(2, 1)
    os.dup2(results, 3, inheritable=False)
    os.closerange(4, 4096)  # a launcher must see its pipe close
    sys.stdout = sys.stderr = open(2, "w", 1, errors="backslashreplace")  # noqa: SIM115
    try:
        result = work()
    except Exception as error:
        result = error
    sys.stderr.flush()
    with open(3, "wb") as file:
        pickle.dump(result, file)
