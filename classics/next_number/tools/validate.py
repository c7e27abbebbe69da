"""What counts as an input. Its size is the most digits in a number.

The published limits are T up to 500 and N up to 10^20 itself, so those are allowed.
"""

import re

MOST_CASES, LARGEST = 500, 10**20


def is_up_to(word: str, high: int) -> bool:
    return bool(re.fullmatch("[1-9][0-9]{0,20}", word)) and int(word) <= high


def validate(query: str) -> int:
    t, *numbers = query.split() or [""]
    if not is_up_to(t, MOST_CASES):
        raise ValueError(f"expected T from 1 to {MOST_CASES}")
    if len(numbers) != int(t):
        raise ValueError(f"expected {t} numbers after T, not {len(numbers)}")
    for case, n in enumerate(numbers, 1):
        if not is_up_to(n, LARGEST):
            raise ValueError(f"case {case}: expected N from 1 to 10^20, with no 0 in front")
    return max(map(len, numbers))
