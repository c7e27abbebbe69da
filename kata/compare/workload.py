"""The cases that rivals are timed on, from the problem's generator."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache
from random import Random

from kata.cases import Case
from kata.generate import answered, generate, largest_answerable, size_of_generated, sized
from kata.judge import Judge
from kata.settings import Solution

MANY = 10_000  # small queries
FEW = 5  # queries on a rung, so that a slow solution climbs far
DISTINCT = 1000  # queries on a crowded rung, which repeats them


class Workloads:
    def __init__(self, judge: Judge, reference: Solution) -> None:
        self.problem, self.runner = judge.problem, judge.runner
        self.per_line = self.problem.settings.one_query_per_line
        self.reference = judge.build_tool(reference.path)
        self.top = largest_answerable(self.problem, reference)
        self.rng = Random(0)
        # Rivals meet the same queries at the same size.
        self.rung, self.crowded_rung = cache(self._rung), cache(self._crowded_rung)

    def small(self) -> list[Case]:
        size = self.problem.settings.small_size
        queries = self.draw(size, MANY if self.per_line else FEW)
        return [self.case(group, size) for group in ([queries] if self.per_line else zip(queries))]

    def ladder(self, ranges: Sequence[int | None]) -> list[int]:
        """Powers of ten while slow solutions can follow, then strides; and each range's end."""
        sizes = {*(10**power for power in (*range(10), 12)), *ranges, self.top}
        return sorted(size for size in sizes if size and size <= self.top)

    def _rung(self, size: int) -> Case:
        kept, draws = (FEW, 100 * FEW) if self.per_line else (1, FEW)
        return self.case(self.largest(size, kept, draws), size)

    def _crowded_rung(self, size: int, count: int) -> Case:
        return self.case(self.largest(size, DISTINCT, 2 * DISTINCT), size, count // DISTINCT)

    def draw(self, size: int, count: int) -> list[str]:
        return [generate(self.problem, self.rng, size) for _ in range(count)]

    def largest(self, size: int, kept: int, draws: int) -> list[str]:
        """The generator only promises not to exceed the size, so draw many and keep a few."""
        queries = self.draw(size, draws)
        queries.sort(key=lambda query: size_of_generated(self.problem, query) or len(query))
        return self.rng.sample(queries[-kept:], kept)

    def case(self, queries: Sequence[str], size: int, copies: int = 1) -> Case:
        scratch, lines = self.runner.scratch, [*queries] * copies
        case = answered(self.problem, self.runner, self.reference, lines, scratch, f"size {size}")
        case = sized(self.problem, case, queries)
        return replace(case, size=case.size or size)
