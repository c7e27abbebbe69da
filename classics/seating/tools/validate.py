"""What counts as an input. Its size is the longest side, which may go up to the published limit."""

import re

MOST_CASES, LONGEST_SIDE = 20, 80


def is_between(word: str, low: int, high: int) -> bool:
    return bool(re.fullmatch("[0-9]{1,9}", word)) and low <= int(word) <= high


def validate(query: str) -> int:
    lines = (" ".join(line.split()) for line in query.splitlines() if line.strip())
    if not is_between(t := next(lines, ""), 1, MOST_CASES):
        raise ValueError(f"expected a line with T, from 1 to {MOST_CASES}")
    longest = 0
    for case in range(1, int(t) + 1):
        m, _, n = next(lines, "").partition(" ")
        if not (is_between(m, 1, LONGEST_SIDE) and is_between(n, 1, LONGEST_SIDE)):
            raise ValueError(f"case {case}: expected a line with M and N, from 1 to {LONGEST_SIDE}")
        room = [next(lines, "") for _ in range(int(m))]
        if any(len(row) != int(n) or row.strip(".x") for row in room):
            raise ValueError(f"case {case}: expected {m} lines of {n} signs, each . or x")
        longest = max(longest, int(m), int(n))
    if next(lines, ""):
        raise ValueError(f"expected the input to end after case {t}")
    return longest
