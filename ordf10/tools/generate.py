"""Queries that lean on the places where the snake turns."""

from collections.abc import Iterator
from math import isqrt
from random import Random


def sweep() -> Iterator[str]:
    return map(str, range(1, 1001))


def worst_case(rng: Random, size: int, shape: str) -> list[int]:
    root = isqrt(size)
    match shape:
        case "far_layers_defeat_counting":
            return [size - rng.randint(0, size // 10) for _ in range(10_000)]
        case "squares_defeat_floats":
            sides = [root, *(root - rng.randint(0, root // 2) for _ in range(500))]
            return [k * k + step for k in sides for step in (-1, 0, 1) if 0 < k * k + step <= size]
    raise ValueError(f"no shape is called {shape}")


def generate(rng: Random, size: int, shape: str = "") -> str:
    if shape:
        return "\n".join(map(str, worst_case(rng, size, shape)))
    if rng.random() < 0.5:
        size = int(size ** rng.random())  # every magnitude gets its share
    n = rng.randrange(size) + 1
    if rng.random() < 0.6:
        # A layer starts at one edge, turns at its corner and ends at the other edge.
        layer = isqrt(n - 1)
        turn = layer * layer + 1 + layer * rng.randrange(3)
        n = turn + rng.choice((-1, 0, 0, 1))
    return str(n if 1 <= n <= size else size)
