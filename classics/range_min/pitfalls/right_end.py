"""Take index r as part of the range. Wrong.

Mistake: many problems do, but here the range stops just before r.
Fails:   2 1
         1 0
         0 1
Cure:    the slice from l to r, as in rescan.py.
"""

import sys
from collections.abc import Iterator

Range = tuple[int, int]


def solve(values: list[int], ranges: list[Range]) -> Iterator[int]:
    for start, stop in ranges:
        yield min(values[start : stop + 1])


def parse(text: str) -> tuple[list[int], list[Range]]:
    n, q, *numbers = map(int, text.split())
    if min(n, q) < 1 or len(numbers) != n + 2 * q:
        raise ValueError(f"N is {n}, Q is {q}, and {len(numbers)} numbers follow")
    ranges = list(zip(numbers[n::2], numbers[n + 1 :: 2], strict=True))
    for start, stop in ranges:
        if not 0 <= start < stop <= n:
            raise ValueError(f"N is {n}, and a range is {start} {stop}")
    return numbers[:n], ranges


def main() -> None:
    try:
        values, ranges = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected N Q, N values, then Q lines of l r: {error}")
    print("\n".join(map(str, solve(values, ranges))))


if __name__ == "__main__":
    main()
