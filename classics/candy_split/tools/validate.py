"""What counts as an input.

A size S allows N up to S and values up to S * S, since the cost of a table depends on both.
Sizes start at 1, so that size allows two candies. The total of N is not checked.
"""

from math import isqrt

MOST_CASES, MOST_CANDIES, LARGEST = 100, 100_000, 1_000_000


def numbers(line: str, count: int, low: int, high: int, what: str) -> list[int]:
    words = line.split()
    digits = "".join(words)
    if len(words) == count and digits.isascii() and digits.isdigit() and max(map(len, words)) < 20:
        values = list(map(int, words))
        if min(values) >= low and max(values) <= high:
            return values
    raise ValueError(f"expected a line with {what} from {low} to {high:,}")


def validate(query: str) -> int:
    first, *lines = [line for line in query.splitlines() if line.strip()] or [""]
    [t] = numbers(first, 1, 1, MOST_CASES, "T")
    if len(lines) != 2 * t:
        raise ValueError(f"expected {2 * t} lines after T, not {len(lines)}")
    size = 0
    for case in range(1, t + 1):
        [n] = numbers(lines[2 * case - 2], 1, 2, MOST_CANDIES, f"N of case {case},")
        values = numbers(lines[2 * case - 1], n, 1, LARGEST, f"the {n} values of case {case}, each")
        size = max(size, n if n > 2 else 1, isqrt(max(values) - 1) + 1)
    return size
