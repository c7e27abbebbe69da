"""Take the layer from a float square root. Wrong.

Mistake: a float has 53 bits, so past 2^52 the root of k*k-1 rounds up
         to k, and N lands one layer too far out.
Fails:   4503599761588225
Cure:    math.isqrt, as in closed_form.py.
"""

import sys
from contextlib import suppress
from math import sqrt


def corner(layer: int) -> int:
    return layer * layer + layer + 1


def position(n: int) -> tuple[int, int]:
    layer = int(sqrt(n - 1))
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
    """Answer the lines in batches, for speed. At a terminal, a batch is one line."""
    with open(0, encoding="utf-8-sig", errors="replace") as lines, open(1, "w") as out:
        read = 0
        while batch := lines.readlines(1 if lines.isatty() else 2**16):
            read, unread, answers = read + len(batch), iter(batch), []
            try:
                for line in filter(str.strip, unread):
                    answers.append(solve(int(line)))
            except (ValueError, OverflowError) as error:  # N < 1 fails in the root of N-1
                wanted = error if isinstance(error, OverflowError) else "a whole number N from 1 up"
                sys.exit(f"line {read - len(list(unread))}: expected {wanted}")
            finally:
                print("\n".join([*answers, ""]), end="", file=out, flush=True)


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # as after `| head -1`
        main()
