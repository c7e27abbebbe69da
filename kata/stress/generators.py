"""Run a generator, a program or the problem's function, with its random choices on record."""

import marshal
import threading
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random
from typing import Any

from kata.base.errors import JudgeError
from kata.base.textfile import open_text
from kata.judge.generate import generate, require_success, unvalidated
from kata.problem.limits import TOOL_LIMITS, Limits
from kata.problem.record import Problem
from kata.run.records import Command
from kata.run.runner import Runner
from kata.stress import choices
from kata.stress.fewer import Made
from kata.stress.items import Choices

SIZE: choices.Site = 0, 0, "size"


@dataclass(frozen=True)
class Output:
    text: str
    own_s: float
    record: bytes  # its choices, which are read only if they are wanted

    @property
    def made(self) -> Made:
        return Made(self.text, tuple(marshal.loads(self.record)) if self.record else (), self.own_s)


# An input with its choices, and the way to run its generator on other choices.
Origin = tuple[Made, Callable[[Choices], Made]]


def queries_in(problem: Problem, text: str) -> list[str]:
    per_line = problem.settings.one_query_per_line
    return [line for line in text.split("\n") if line.strip()] if per_line else [text]


@dataclass
class Program:
    """Only one in Python has its choices recorded."""

    runner: Runner
    command: Command
    arguments: tuple[str, ...] = ()  # after the seed
    can_record: bool = True
    repeats: bool = False  # a seed decides its input, so its choices can be recorded when wanted

    def __post_init__(self) -> None:
        *python, script = self.command.words
        self.can_record = bool(python) and script.lower().endswith((".py", ".py3"))
        if self.can_record:  # or the order of a set of strings would differ from run to run
            environment = {**self.command.environment, "PYTHONHASHSEED": "0"}
            self.command = replace(self.command, environment=environment)

    def try_out(self, seed: int) -> None:
        """Recording doubles the cost, so it is put off if a seed always gives one input."""
        if self.can_record:
            one, other = (each.text for each in self.runner.map(self.output, (seed, seed + 1)))
            with suppress(JudgeError):
                self.repeats = other != one == self._run(self.command, seed, None, TOOL_LIMITS)[0]

    def output(self, seed: int) -> Output:
        with suppress(JudgeError):  # an error counts only if a normal run repeats it
            if self.repeats:
                return Output(*self._run(self.command, seed, None, TOOL_LIMITS), b"")
            if self.can_record:
                return self._recorded(seed, None, TOOL_LIMITS)
        output = Output(*self._run(replace(self.command, warm=False), seed, None, TOOL_LIMITS), b"")
        self.can_record = self.repeats = False
        return output

    def made(self, seed: int, output: Output) -> Made:
        """The output with its choices, or with none if they cannot be had."""
        with suppress(JudgeError):
            if (
                self.repeats
                and (again := self._recorded(seed, None, TOOL_LIMITS)).text == output.text
            ):
                return again.made
        return output.made

    def again(self, seed: int, given: Choices, first_s: float) -> Made:
        return self._recorded(seed, given, replace(TOOL_LIMITS, time_s=0.25 + 10 * first_s)).made

    def _recorded(self, seed: int, given: Choices | None, limits: Limits) -> Output:
        record = self.runner.scratch / f"choices-{threading.get_ident()}"
        *python, script = self.command.words
        command = replace(self.command, words=(*python, choices.__file__, str(record), script))
        record.unlink(missing_ok=True)
        if given is not None:
            record.write_bytes(marshal.dumps(given))
        text, own_s = self._run(command, seed, None if given is None else record, limits)
        return Output(text, own_s, record.read_bytes() if record.exists() else b"")

    def _run(
        self, command: Command, seed: int, stdin: Path | None, limits: Limits
    ) -> tuple[str, float]:
        with self.runner.run(command.given(seed, *self.arguments), stdin, limits) as run:
            require_success(run, f"generator, given seed {seed},")
            with open_text(run.output) as output:
                text = output.read().removesuffix("\n")
        if not text.strip():
            raise JudgeError(f"the generator, given seed {seed}, wrote nothing")
        return text, run.usage.own_s


def find_origin(problem: Problem, state: Any, sizes: Sequence[int], query: str) -> Origin | None:
    """Of a query that the problem's function made, at one of these sizes, from this state on."""

    def make(state: Any, size: int, given: Choices | None) -> Made:
        """The size is its first choice."""
        rng, chosen = choices.Recorded(), given[0][1] + 1 if given and given[0][0] == SIZE else size
        rng.setstate(state)
        rng.tape = choices.Tape(given)
        return Made(generate(problem, rng, chosen), ((SIZE, chosen - 1, size), *rng.tape.made))

    def from_the_start() -> Random:
        (rng := Random()).setstate(state)
        return rng

    sizes, index = list(filter(None, sizes)), 0
    if len(sizes) != 1:
        made_again = enumerate(unvalidated(problem, from_the_start(), sizes))
        index = next((index for index, each in made_again if each == query), -1)
    if index < 0:
        return None
    deque(unvalidated(problem, rng := from_the_start(), sizes[:index]), maxlen=0)
    made = make(rng.getstate(), sizes[index], None)
    return (made, partial(make, rng.getstate(), sizes[index])) if made.text == query else None
