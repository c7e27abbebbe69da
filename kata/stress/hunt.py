"""Feed a solution generated inputs until one fails or the time is up."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import chain, count, cycle, islice
from random import Random

from kata.check import TOOL_LIMITS
from kata.errors import JudgeError
from kata.generate import TooSlowError, generate, require_success, size_of_generated
from kata.judge import Progress
from kata.run import Command
from kata.stress.shrink import PATIENCE_S, Shrinker, pin, weight
from kata.stress.trial import Failure, Trials
from kata.textfile import open_text

FIRST_BATCH, LARGEST_BATCH = 1024, 16_384
MORE_SEEDS = 200  # tried for a smaller input, after a generator program's first failure


@dataclass(frozen=True)
class Findings:
    queries: int
    seconds: float
    top: int | None  # the largest size asked of the generator
    failure: Failure | None = None
    smallest: bool = True  # False if shrinking ran out of time


def sizes_up_to(top: int) -> list[int]:
    powers = (base**power for base in (2, 10) for power in range(top.bit_length()))
    return sorted(size for size in {*range(1, 11), *powers, top} if size <= top)


class Hunt:
    def __init__(
        self, trials: Trials, seed: int, seconds: float, each: bool, progress: Progress
    ) -> None:
        self.trials, self.seed, self.seconds, self.progress = trials, seed, seconds, progress
        self.problem = trials.problem
        self.together = self.problem.settings.one_query_per_line and not each
        self.batch = FIRST_BATCH if self.together else 1
        self.start, self.asked = time.monotonic(), 0
        self.reached: int | None = None

    def goes_on(self) -> bool:
        spent = time.monotonic() - self.start
        self.progress(spent / self.seconds, f"{self.asked:,} queries")
        return spent < self.seconds or not self.asked

    def with_tool(self, top: int) -> Findings:
        """Use the problem's own generator: the small inputs in order, then every magnitude."""
        queries = self.stream(top)
        while self.goes_on():
            sizes, batch = zip(*islice(queries, self.batch), strict=True)
            # While there is a smaller size to fall back on, do not wait long for the reference.
            patience = TOOL_LIMITS.time_s if top <= 10 else max(2, self.trials.limits.time_s)
            try:
                limits = replace(TOOL_LIMITS, time_s=patience)
                failure = self.trials.run(batch, limits, abreast=len(batch) > 1)
            except TooSlowError:
                if top <= 10:
                    raise
                top, self.batch = max(10, round(top**0.4)), max(1, self.batch // 2)
                queries = self.stream(top)
                continue
            if failure and not (failure := self.isolate(failure)):
                # Too many at once: ask them again, a few at a time.
                queries = chain(zip(sizes, batch, strict=True), queries)
                continue
            self.asked, self.reached = self.asked + len(batch), max(self.reached or 0, *sizes)
            if failure:
                return self.findings(failure, sizes_up_to(top))
            if self.together and self.trials.last_pass_s < self.trials.limits.time_s / 16:
                self.batch = min(self.batch * 4, LARGEST_BATCH)
        return self.findings(None)

    def stream(self, top: int) -> Iterator[tuple[int, str]]:
        sweep = self.problem.tools.sweep
        for query in islice(sweep() if sweep else (), None if self.together else 50):
            if (size := size_of_generated(self.problem, query) or 0) <= top:
                yield size, query
        rng, sizes, tool = Random(self.seed), cycle(sizes_up_to(top)), self.problem.tools.generate
        assert tool
        for size in islice(sizes, LARGEST_BATCH):
            yield size, generate(self.problem, rng, size)
        for size in sizes:  # by now it has earned some trust: only a failing batch is validated
            yield size, tool(rng, size).removesuffix("\n")

    def with_program(self, generator: Command, top: int | None) -> Findings:
        """Use a generator program, which is given one seed after another."""
        self.batch = LARGEST_BATCH if self.together else 1
        inputs = (self.generated(generator, seed, top) for seed in count(self.seed))
        failure = None
        while not failure and self.goes_on():
            failure = self.try_all(next(inputs))
        if failure and not self.problem.tools.validate:
            deadline = time.monotonic() + PATIENCE_S
            for done, queries in enumerate(islice(inputs, MORE_SEEDS)):
                self.progress(done / MORE_SEEDS, "looking for a smaller one")
                if time.monotonic() > deadline:
                    return replace(self.findings(failure), smallest=False)
                limit = weight(self.problem, failure.input)
                smaller = [query for query in queries if weight(self.problem, query) < limit]
                found = self.try_all(smaller)
                failure = found if found and weight(self.problem, found.input) < limit else failure
        return self.findings(failure)

    def generated(self, generator: Command, seed: int, top: int | None) -> list[str]:
        with self.trials.judge.runner.run(generator.given(seed), None, TOOL_LIMITS) as run:
            require_success(run, f"generator, given seed {seed},")
            with open_text(run.output) as output:
                text = output.read().removesuffix("\n")
        if not text.strip():
            raise JudgeError(f"the generator, given seed {seed}, wrote nothing")
        per_line = self.problem.settings.one_query_per_line
        queries = [line for line in text.split("\n") if line.strip()] if per_line else [text]
        if (size := max(size_of_generated(self.problem, q) or 0 for q in queries)) > (top or size):
            raise JudgeError(f"the generator, given seed {seed}, made size {size}, past {top}")
        return queries

    def try_all(self, queries: list[str]) -> Failure | None:
        while queries:
            batch = queries[: self.batch]
            failure = self.trials.run(batch)
            if not failure or (failure := self.isolate(failure)):
                self.asked += len(batch)
                if failure:
                    return failure
                queries = queries[len(batch) :]
        return None

    def isolate(self, failure: Failure) -> Failure | None:
        """Narrow a batch down, or return None if it only held too much work for one process."""
        trials, batch = self.trials, failure.queries
        for query in batch:
            size_of_generated(self.problem, query)
        if len(batch) == 1:
            return failure
        self.progress(1, "narrowing it down")
        ascending = sorted(batch, key=lambda query: weight(self.problem, query))
        if not failure.timed_out:
            return pin(trials, trials.run(ascending) or failure)

        if alone := trials.run(ascending[:1]):
            return alone
        with trials.hurried() as time_s:
            suspect = pin(trials, trials.run(ascending) or failure)
            # It hangs if it ran at full speed right up to the last query. Else it is merely slow.
            stuck = len(suspect.queries) == 1 or (
                not trials.run(suspect.queries[:-1]) and trials.last_pass_s < time_s / 2
            )
        confirmed = (stuck and trials.run(suspect.queries)) or trials.run(ascending[-1:])
        if not confirmed:
            self.batch = max(1, min(self.batch, len(batch)) // 8)
        return confirmed

    def findings(self, failure: Failure | None, sizes: Sequence[int] = ()) -> Findings:
        def progress(failure: Failure) -> None:
            self.progress(1, f"shrinking {failure.input}")

        if failure:
            shrinker = Shrinker(self.trials, Random(self.seed), self.batch, sizes, progress)
            failure = shrinker.smallest(failure)
        seconds = time.monotonic() - self.start
        return Findings(self.asked, seconds, self.reached, failure, not self.trials.out_of_time)
