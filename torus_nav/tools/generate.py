"""Queries that lean on the edges of the map and on ties."""

from collections.abc import Iterator
from itertools import product
from random import Random


def sweep(largest: int = 5) -> Iterator[str]:
    for n in range(1, largest + 1):
        for y1, y2, x1, x2 in product(range(n), repeat=4):
            yield f"{n} {x1} {y1} {x2} {y2}"


def axis(rng: Random, n: int) -> tuple[int, int]:
    start = rng.choice((0, n - 1, rng.randrange(n), rng.randrange(n)))
    tie = n // 2
    offset = rng.choice((-1, 0, 1, tie - 1, tie, tie, tie + 1))
    return start, (start + offset) % n if rng.random() < 0.6 else rng.randrange(n)


def across(rng: Random, size: int, slack: int) -> str:
    """A map of nearly that size, with the target within `slack` of half way round."""
    n = size - rng.randint(0, min(size - 1, 1000))
    x1, y1 = rng.randrange(n), rng.randrange(n)
    x2, y2 = ((start + n // 2 + rng.randint(-slack, slack)) % n for start in (x1, y1))
    return f"{n} {x1} {y1} {x2} {y2}"


def generate(rng: Random, size: int, shape: str = "") -> str:
    if shape:
        slack = {"half_way_defeats_stepping": 0, "near_ties_defeat_floats": 2}[shape]
        return "\n".join(across(rng, size, slack) for _ in range(500))
    if rng.random() < 0.5:
        size = int(size ** rng.random())  # every magnitude gets its share
    n = size if rng.random() < 0.1 else rng.randrange(size) + 1
    (x1, x2), (y1, y2) = axis(rng, n), axis(rng, n)
    return f"{n} {x1} {y1} {x2} {y2}"
