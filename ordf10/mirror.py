"""Reflect N into the layers inside and outside it.

Idea:  N-1 and N+1 lie along the snake. Adjacent layers run opposite
       ways, so N and the cell beside it have a constant sum: that of
       the two cells where the snake crosses over, or 2 more on the
       other arm of the layer.
Cost:  O(1) per query, with no coordinates.
Range: any N >= 1.
"""

import sys
from contextlib import suppress
from math import isqrt


def solve(n: int) -> str:
    layer = isqrt(n - 1)
    first = layer * layer + 1
    corner = first + layer
    last = corner + layer

    # At an end of the layer, straight on is off the grid.
    before = n - 1 if n > first else "-"
    after = n + 1 if n < last else "-"
    inside = 2 * first - 1 - n
    outside = 2 * last + 1 - n

    # An even layer runs down to its corner, then left.
    left: int | str
    if n < corner:
        up, down, left, right = before, n + 1, inside, outside + 2
    elif n > corner:
        up, down, left, right = inside + 2, outside, after, n - 1
    else:
        up, down, left, right = before, outside, after, outside + 2

    if layer % 2:  # an odd one is the same, flipped over the diagonal
        return f"{left},{right},{up},{down}"
    return f"{up},{down},{left},{right}"


def parse(query: str) -> int:
    # Python reads and writes no more than 4300 digits.
    if query.isdecimal() and len(query) < 4300 and (n := int(query)):
        return n
    raise ValueError(f"expected one whole number N from 1 up, got {query[:40]!a}")


def main() -> None:
    with (
        open(0, encoding="utf-8-sig", errors="replace") as lines,
        open(1, "w", buffering=1 if lines.isatty() else -1) as out,
    ):
        for line_number, line in enumerate(lines, 1):
            try:
                if query := line.strip():
                    out.write(solve(parse(query)) + "\n")
            except ValueError as error:
                sys.exit(f"line {line_number}: {error}")


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # as after `| head -1`
        main()
