"""What counts as an input. Its size is the largest N.

The published data has more than 500,000 houses in all, so that total is not checked.
"""

MOST_CASES, MOST_HOUSES, MOST_COINS, DEAREST = 100, 100_000, 100_000, 1000


def numbers(line: str, count: int, largest: int, what: str) -> list[int]:
    words = line.split()
    digits = "".join(words)
    if len(words) == count and digits.isascii() and digits.isdigit() and max(map(len, words)) < 20:
        values = list(map(int, words))
        if min(values) >= 1 and max(values) <= largest:
            return values
    raise ValueError(f"expected a line with {what} from 1 to {largest:,}")


def validate(query: str) -> int:
    first, *lines = [line for line in query.splitlines() if line.strip()] or [""]
    [t] = numbers(first, 1, MOST_CASES, "T")
    if len(lines) != 2 * t:
        raise ValueError(f"expected {2 * t} lines after T, not {len(lines)}")
    size = 0
    for case in range(1, t + 1):
        n, _ = numbers(lines[2 * case - 2], 2, MOST_HOUSES, f"N and B of case {case}, each")
        numbers(lines[2 * case - 1], n, DEAREST, f"the {n} prices of case {case}, each")
        size = max(size, n)
    return size
