"""What counts as an input. Its size is the sum of R.

The sum of N has no bound here, as the published data has none.
"""

import re

MOST_CASES, MOST_RIDES, MOST_SEATS, MOST_GROUPS, LARGEST_GROUP = 50, 10**8, 10**9, 1000, 10**7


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
        size += take("R", 1, MOST_RIDES)
        seats = take("k", 1, MOST_SEATS)
        for _ in range(take("N", 1, MOST_GROUPS)):
            take("a group", 1, min(seats, LARGEST_GROUP))
    if next(words, None):
        raise ValueError("expected nothing after the last case")
    return size
