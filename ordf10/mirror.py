"""Reflect N into the layers inside and outside it (symmetry).

Idea:  N-1 and N+1 lie along the snake. Adjacent layers run opposite
       ways, so k steps after the start of a layer lie beside k steps
       before the end of the one inside. Round the corner, that is off
       by 2. At an end of a layer, straight on is off the grid.
Cost:  O(1) per query, with no coordinates.
Range: any N >= 1.
"""

import sys
from math import isqrt

EXPECTED = "a whole number N from 1 up"


def solve(n: int) -> str:
    layer = isqrt(n - 1)
    square = layer * layer  # the end of the layer inside
    along = n - 1 - square  # from 0 to 2*layer; the corner is half way
    before = n - 1 if along > 0 else "-"
    after = n + 1 if along < 2 * layer else "-"
    inside = square - along
    outside = inside + (4 * layer + 2)  # the same, one layer further out

    # An even layer runs down to its corner, then left.
    left: int | str
    right: int | str
    if along < layer:
        up, down = before, after
        left, right = inside, outside + 2
    elif along > layer:
        up, down = inside + 2, outside
        left, right = after, before
    else:
        up, down = before, outside
        left, right = after, outside + 2

    if layer % 2:  # an odd one is the same, flipped over the diagonal
        return f"{left},{right},{up},{down}"
    return f"{up},{down},{left},{right}"


def main() -> None:
    with open(0, encoding="utf-8-sig", errors="replace") as lines, open(1, "w") as out:
        out.reconfigure(line_buffering=lines.isatty())  # answer a typed line at once
        for line_number, line in enumerate(lines, 1):
            if line.isspace():
                continue
            try:
                if (n := int(line)) < 1:
                    raise ValueError
                out.write(solve(n) + "\n")
            except (ValueError, OverflowError):
                sys.exit(f"line {line_number}: expected {EXPECTED}, got {line.strip()[:40]!a}")


if __name__ == "__main__":
    try:
        main()
    except (KeyboardInterrupt, OSError) as error:  # Ctrl-C, a full disk, or `| head -1`
        sys.exit(0 if isinstance(error, BrokenPipeError) else f"stopped by {error!r}")
