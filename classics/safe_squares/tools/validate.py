"""What counts as an input. Its size is the sum of R * C.

The sum has no bound here, as the published data has none.
"""

import re

MOST_CASES, LONGEST_SIDE, MOST_ROCKS = 20, 3000, 3000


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
        rows, columns = take("R", 1, LONGEST_SIDE), take("C", 1, LONGEST_SIDE)
        k = take("K", 0, MOST_ROCKS)
        rocks = {(take("r", 0, rows - 1), take("c", 0, columns - 1)) for _ in range(k)}
        if len(rocks) < k:
            raise ValueError(f"{where}expected each rock in a cell of its own")
        size += rows * columns
    if next(words, None):
        raise ValueError("expected nothing after the last case")
    return size
