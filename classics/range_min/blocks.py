"""Keep the least of each block of about sqrt(N) values (square root decomposition).

Idea:  a range is a few loose values, some whole blocks and a few more values:
       about 3 sqrt(N) terms at most.
Cost:  O(N + Q sqrt(N)).
Range: N, Q <= 100,000.
"""

import sys
from collections.abc import Iterator
from math import isqrt

Range = tuple[int, int]


def solve(values: list[int], ranges: list[Range]) -> Iterator[int]:
    width = isqrt(len(values))
    blocks = [min(values[at : at + width]) for at in range(0, len(values), width)]
    for start, stop in ranges:
        first, last = start // width, (stop - 1) // width  # the blocks that hold its ends
        if first == last:
            yield min(values[start:stop])
        else:
            head, tail = values[start : (first + 1) * width], values[last * width : stop]
            yield min(head + blocks[first + 1 : last] + tail)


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
