"""What counts as an input. Its size is the largest N, position or velocity, without its sign.

Sizes start at 1, so the least N, which is 3, does not count.
"""

import re

MOST_CASES, LEAST_FLIES, MOST_FLIES, BOUND = 100, 3, 500, 5000


def validate(query: str) -> int:
    words, where = iter(query.split()), ""

    def take(name: str, low: int, high: int) -> int:
        word = next(words, "")
        if not (re.fullmatch("-?[0-9]{1,19}", word) and low <= int(word) <= high):
            raise ValueError(f"{where}expected {name} from {low:,} to {high:,}, got {word[:20]!r}")
        return int(word)

    size = 1
    for case in range(1, take("T", 1, MOST_CASES) + 1):
        where = f"case {case}: "
        n = take("N", LEAST_FLIES, MOST_FLIES)
        numbers = [take("a position or a velocity", -BOUND, BOUND) for _ in range(6 * n)]
        size = max(size, n if n > LEAST_FLIES else 1, *map(abs, numbers))
    if next(words, None):
        raise ValueError("expected nothing after the last case")
    return size
