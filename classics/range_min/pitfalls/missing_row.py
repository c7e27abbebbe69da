"""Build only the windows that are narrower than the row. Crashes.

Mistake: when N is a power of two, the whole row is a window too.
Fails:   2 1
         0 0
         0 2
Cure:    go on while a window fits, as in sparse_table.py.
"""

import sys
from collections.abc import Iterator

Range = tuple[int, int]


def solve(values: list[int], ranges: list[Range]) -> Iterator[int]:
    table = [values]  # table[k][i] is the least of the 2^k values from index i
    width = 1
    while 2 * width < len(values):
        row = table[-1]
        table.append([a if a < b else b for a, b in zip(row, row[width:], strict=False)])
        width *= 2

    for start, stop in ranges:
        k = (stop - start).bit_length() - 1  # the widest window that fits
        yield min(table[k][start], table[k][stop - (1 << k)])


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
