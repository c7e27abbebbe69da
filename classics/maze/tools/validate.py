"""What counts as an input. Its size is the sum of N * M.

Sizes start at 1, so that is the size of the least input, which has two cells. The sum has no bound
here, as the published data has none.
"""

import re

MOST_CASES, LONGEST_SIDE, MOST_COINS, WALL = 30, 300, 10_000, -1


def validate(query: str) -> int:
    words, where = iter(query.split()), ""

    def take(name: str, low: int, high: int) -> int:
        word = next(words, "")
        if not (re.fullmatch("-?[0-9]{1,19}", word) and low <= int(word) <= high):
            raise ValueError(f"{where}expected {name} from {low:,} to {high:,}, got {word[:20]!r}")
        return int(word)

    size = 0
    for case in range(1, take("T", 1, MOST_CASES) + 1):
        where = f"case {case}: "
        n, m = take("N", 1, LONGEST_SIDE), take("M", 1, LONGEST_SIDE)
        start = take("r1", 0, n - 1) * m + take("c1", 0, m - 1)
        goal = take("r2", 0, n - 1) * m + take("c2", 0, m - 1)
        cells = [take("a cell", WALL, MOST_COINS) for _ in range(n * m)]
        if 0 in cells:
            raise ValueError(f"{where}expected at least 1 coin in a cell that is no wall")
        if start == goal or WALL in (cells[start], cells[goal]):
            raise ValueError(f"{where}expected an entrance and an exit that differ and are no wall")
        size += n * m
    if next(words, None):
        raise ValueError("expected nothing after the last case")
    return size if size > 2 else 1
