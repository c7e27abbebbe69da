"""The stored tests. They are answered with slopes, as exact fractions, and no cross product."""

from fractions import Fraction
from random import Random

from .generate import grid, listed, sliver
from .validate import LARGEST, Point


def lower_corners(points: list[Point]) -> list[Point]:
    """Each is lowest in its column, and its slopes to the left are below those to the right."""

    def is_corner(x: int, y: int) -> bool:
        before = [Fraction(y - b, x - a) for a, b in points if a < x]
        after = [Fraction(b - y, a - x) for a, b in points if a > x]
        is_lowest = all(b >= y for a, b in points if a == x)
        return is_lowest and all(one < other for one in before for other in after)

    return sorted(point for point in points if is_corner(*point))


def by_slopes(points: list[Point]) -> list[Point]:
    upper = [(-x, -y) for x, y in lower_corners([(-x, -y) for x, y in points])]
    return list(dict.fromkeys(lower_corners(points) + upper))


def tests() -> dict[str, tuple[str, str]]:
    rng, far = Random(1), LARGEST
    inputs: dict[str, list[list[Point]]] = {
        "sample_1": [
            [(3, 2), (0, 1), (6, 2), (2, 0), (4, 4), (4, 1), (1, 2)],
            [(1, 1), (-2, -2), (0, 0), (1, 1)],
            [],
        ],
        "degenerate": [
            [],
            [(0, 0)],
            [(5, 5)] * 2,
            [(-1, 2)] * 4,
            [(1, 0), (0, 1)],
            [(0, 2), (0, 0), (0, 3), (0, 1)],
            [(2, 7), (3, 7), (0, 7), (1, 7)],
            [(1, -1), (0, 0), (2, -2), (0, 0), (2, -2)],
            [(0, 0), (0, 1), (1, 0)],  # given clockwise
            [(x, y) for x in (1, 2, 0) for y in (1, 2, 0)],
            [(0, 0), (2, -2), (1, -1), (3, -3), (3, 3), (1, 1), (2, 2), (3, 0)],
        ],
        "extremes": [
            [(far, far), (-far, far), (0, 0), (far, -far), (-far, -far), (far, 0)],
            [(0, 0), (far - 1, far - 2), (far, far - 1)],
            [(-far, -far), (far - 1, far - 2), (far, far - 1)],
            [(-far, -far), (far - 2, far - 1), (far - 1, far), (-far, far)],
            [(-far, -far), (far - 1, far - 1), (far, far), (far - 2, far - 2)],
            [(0, 0), (2**16, 0), (0, 2**16)],  # the cross product is 0 in 32 bits
            sliver(rng, 12),
            grid(rng, 12, far),
        ],
        "small_grids": [grid(rng, rng.randint(3, 12), rng.randint(1, 4)) for _ in range(60)],
    }
    return {
        name: (f"{len(cases)}\n{listed(cases)}", listed(list(map(by_slopes, cases))))
        for name, cases in inputs.items()
    }
