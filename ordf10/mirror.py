"""Reflect N into the layers inside and outside it.

Idea:  N-1 and N+1 lie along the snake. Adjacent layers run opposite
       ways, so k steps after the start of a layer lie beside k steps
       before the end of the one inside. Round the corner, that is off
       by 2. At an end of a layer, straight on is off the grid.
Cost:  O(1) per query, with no coordinates.
Range: any N >= 1.
"""

import sys
from contextlib import suppress
from math import isqrt


def solve(n: int) -> str:
    back = n - 1
    layer = isqrt(back)
    square = layer * layer  # the end of the layer inside
    along = back - square  # from 0 to 2*layer; the corner is half way
    inside = square - along
    outside = inside + (4 * layer + 2)  # the same, one layer further out

    # An even layer runs down to its corner, then left.
    left: int | str
    if along < layer:
        up, down = back if along else "-", n + 1
        left, right = inside, outside + 2
    elif along > layer:
        up, down = inside + 2, outside
        left, right = n + 1 if along < 2 * layer else "-", back
    else:
        up, down = back if layer else "-", outside
        left, right = n + 1 if layer else "-", outside + 2

    if layer % 2:  # an odd one is the same, flipped over the diagonal
        return f"{left},{right},{up},{down}"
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
