"""Queries that lean on the places where the snake turns."""

from collections.abc import Iterator
from math import isqrt
from random import Random


def sweep() -> Iterator[str]:
    return map(str, range(1, 1001))


def generate(rng: Random, size: int) -> str:
    if rng.random() < 0.5:
        size = int(size ** rng.random())  # every magnitude gets its share
    n = rng.randrange(size) + 1
    if rng.random() < 0.6:
        # A layer starts at one edge, turns at its corner and ends at the other edge.
        layer = isqrt(n - 1)
        turn = layer * layer + 1 + layer * rng.randrange(3)
        n = turn + rng.choice((-1, 0, 0, 1))
    return str(n if 1 <= n <= size else size)
