"""The released way to hold a function to the tools' time limit, by a signal."""

import atexit
import os
import signal
import sys
import time
from collections.abc import Callable
from threading import get_ident, main_thread
from types import FrameType
from typing import TypeVar

from kata.problem.limits import TOOL_LIMITS
from kata.run.launcher.processes import core_times

R = TypeVar("R")
TICK_S = 0.25


class Overdue(BaseException):
    """Raised inside the tool. Not an Exception, or the tool might catch it by chance."""


class Watchdog:
    """A timer ticks while tools are in use, so that one call costs next to nothing."""

    def __init__(self) -> None:
        self.calls = 0
        self.is_inside = self.is_ticking = self.is_fork = False
        self.main = main_thread().ident
        self.seen, self.since_s = -1, 0.0
        atexit.register(signal.setitimer, signal.ITIMER_REAL, 0)

    def call(self, tool: Callable[..., R], *arguments: object) -> R:
        """What the tool prints goes to stderr. Signals reach only the main thread."""
        if self.is_inside or get_ident() != self.main:
            return tool(*arguments)
        if not self.is_ticking:
            self.is_ticking = True
            signal.signal(signal.SIGALRM, self.tick)
            signal.setitimer(signal.ITIMER_REAL, TICK_S)
            self.renew_last_resort()
        self.calls += 1
        stdout, sys.stdout, self.is_inside = sys.stdout, sys.stderr, True
        try:
            return tool(*arguments)
        finally:
            sys.stdout, self.is_inside = stdout, False

    def tick(self, number: int, frame: FrameType | None) -> None:
        now_s = time.monotonic() - core_times()[1]
        self.is_ticking = self.is_inside or self.seen != self.calls
        if self.is_ticking:
            signal.setitimer(signal.ITIMER_REAL, TICK_S)
        if self.seen != self.calls or not self.is_inside:
            self.seen, self.since_s = self.calls, now_s
            self.renew_last_resort()
        elif now_s - self.since_s > TOOL_LIMITS.time_s:
            raise Overdue

    def renew_last_resort(self) -> None:
        """Overdue cannot reach into one long built-in call, so the system ends a fork there."""
        if self.is_fork:
            signal.setitimer(signal.ITIMER_PROF, self.is_ticking * (TOOL_LIMITS.time_s + 2))

    def reset(self) -> None:
        """A fork inherits no timer, and its one thread is the main one."""
        self.is_inside = self.is_ticking = False
        self.main, self.is_fork = get_ident(), True


watchdog = Watchdog()
os.register_at_fork(after_in_child=watchdog.reset)
