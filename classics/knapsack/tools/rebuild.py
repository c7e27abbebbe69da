"""The tests, answered by a method that no script uses and confirmed by by_weight.py."""

from random import Random

from .. import by_weight
from .generate import written
from .validate import DEAREST, HEAVIEST


def by_frontier(items: list[tuple[int, int]], capacity: int) -> int:
    """List the bags, and drop each one that a bag no heavier matches in value."""
    bags = [(0, 0)]
    for weight, value in items:
        grown = bags + [(w + weight, v + value) for w, v in bags if w + weight <= capacity]
        bags = []
        for w, v in sorted(grown):
            if not bags or v > bags[-1][1]:
                bags.append((w, v))
    return bags[-1][1]


def answered(items: list[tuple[int, int]], capacity: int) -> tuple[str, str]:
    answer = by_frontier(items, capacity)
    assert answer == by_weight.solve(items, capacity)
    return written(items, capacity), f"{answer}\n"


def tests() -> dict[str, tuple[str, str]]:
    rng = Random(1)
    twins = [(3, DEAREST - 1)] * 3 + [(HEAVIEST, DEAREST), (7, DEAREST), (4, DEAREST - 2)] * 2
    return {
        "sample_1": answered([(5, 11), (3, 6), (4, 7), (1, 1)], 7),
        "no_items": answered([], 1),
        "room_to_spare": answered([(6, 9), (2, 1), (6, 10), (5, 3), (11, 99)], 10),
        "twins_past_32_bits": answered(twins, 17),
        "many": answered([(rng.randint(1, 30), rng.randint(1, 50)) for _ in range(60)], 300),
    }
