"""What counts as an input. Its size is the largest N.

Sizes start at 1, so that is the size of the shortest walls, which have two panels.
The published data has a wall of 5,000,000, so that is allowed, and the total is not checked.
"""

import re

MOST_CASES, LONGEST = 100, 5_000_000


def is_between(word: str, low: int, high: int) -> bool:
    return bool(re.fullmatch("[0-9]{1,9}", word)) and low <= int(word) <= high


def validate(query: str) -> int:
    t, *words = query.split() or [""]
    if not is_between(t, 1, MOST_CASES):
        raise ValueError(f"expected T from 1 to {MOST_CASES}")
    if len(words) != 2 * int(t):
        raise ValueError(f"expected N and one word of digits for each case, and T is {t}")
    walls = words[1::2]
    for case, (n, wall) in enumerate(zip(words[::2], walls, strict=True), 1):
        if not is_between(n, 2, LONGEST):
            raise ValueError(f"case {case}: expected N from 2 to {LONGEST:,}")
        if len(wall) != int(n) or not re.fullmatch("[0-9]+", wall):
            raise ValueError(f"case {case}: expected {n} digits")
    longest = max(map(len, walls))
    return longest if longest > 2 else 1
