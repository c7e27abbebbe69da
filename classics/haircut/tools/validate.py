"""What counts as an input. Its size is the largest N."""

import re

MOST_CASES, MOST_BARBERS, MOST_CUSTOMERS, LONGEST_TIME = 100, 1000, 10**9, 100_000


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
        b, n = take("B", 1, MOST_BARBERS), take("N", 1, MOST_CUSTOMERS)
        for _ in range(b):
            take("a time", 1, LONGEST_TIME)
        size = max(size, n)
    if next(words, None):
        raise ValueError("expected nothing after the last case")
    return size
