"""Turn the number into a position, and positions back into numbers (a closed form).

Idea:  layer k is the hook of cells with max(row, column) = k. It holds
       k*k+1 to (k+1)^2, with k*k+k+1 at its corner, on the diagonal.
       Even layers run down, then left; odd layers right, then up.
Cost:  O(1) per query.
Range: any N >= 1.
"""

import sys
from math import isqrt

EXPECTED = "a whole number N from 1 up"


def corner(layer: int) -> int:
    return layer * layer + layer + 1


def position(n: int) -> tuple[int, int]:
    layer = isqrt(n - 1)
    past = n - corner(layer)
    row, column = layer + min(past, 0), layer - max(past, 0)
    return (column, row) if layer % 2 else (row, column)


def number(row: int, column: int) -> int:
    layer = max(row, column)
    past = column - row if layer % 2 else row - column
    return corner(layer) + past


def solve(n: int) -> str:
    row, column = position(n)
    up = number(row - 1, column) if row else "-"
    down = number(row + 1, column)
    left = number(row, column - 1) if column else "-"
    right = number(row, column + 1)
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
