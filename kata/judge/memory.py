"""Raise a memory limit that is too small to be measured."""

import shutil
from dataclasses import replace
from math import ceil

from kata.base.stderr import warn
from kata.problem.limits import TOOL_LIMITS, Limits
from kata.run.records import Command
from kata.run.runner import Runner

SMALL_MIB = 32  # no launcher is as large as this


def measurable(limits: Limits, runner: Runner) -> Limits:
    """A program's peak starts at the size of its launcher, however little it uses itself."""
    if limits.memory_mib >= SMALL_MIB:
        return limits
    idle = Command((shutil.which("true") or "/bin/true",), warm=True)  # the start with most memory
    with runner.run(idle, None, TOOL_LIMITS) as run:
        least = ceil(run.usage.peak_mib) + 1
    if limits.memory_mib >= least:
        return limits
    warn(
        f"a memory limit of {limits.memory_mib:g} MiB is below what can be measured here, "
        f"so the limit is {least} MiB"
    )
    return replace(limits, memory_mib=least)
