"""Walk the snake, then look around (simulation).

Idea:  write each number where the snake puts it, as you would on paper.
       A position is a complex number, so a step is an addition.
Cost:  O(N) time and memory for the largest N so far; O(1) after that.
Range: N up to 10^6.
"""

import sys
from collections.abc import Callable, Iterator
from itertools import cycle, islice
from math import isqrt

EXPECTED = "a whole number N from 1 up to 10^6 (closed_form.py takes any N)"
LARGEST = 10**6
UP, DOWN, LEFT, RIGHT = -1j, 1j, -1, 1

PHASES: list[tuple[complex, Callable[[complex], bool]]] = [
    (DOWN, lambda at: True),  # one step
    (RIGHT, lambda at: at.real == at.imag),  # to the diagonal
    (UP, lambda at: at.imag == 0),  # to the top row
    (RIGHT, lambda at: True),  # one step
    (DOWN, lambda at: at.real == at.imag),  # to the diagonal
    (LEFT, lambda at: at.real == 0),  # to the first column
]


def snake() -> Iterator[complex]:
    """The positions of 1, 2, 3, ..."""
    yield (at := 0j)
    for step, is_over in cycle(PHASES):
        yield (at := at + step)
        while not is_over(at):
            yield (at := at + step)


unvisited = snake()
path: list[complex] = []
grid: dict[complex, int] = {}


def solve(n: int) -> str:
    if n > LARGEST:
        raise OverflowError(EXPECTED)
    # The first k*k numbers fill a k by k square. If n lies in
    # that square, its neighbours lie in the next one.
    k = isqrt(n - 1) + 1
    for at in islice(unvisited, max(0, (k + 1) ** 2 - len(path))):
        path.append(at)
        grid[at] = len(path)
    around = (path[n - 1] + step for step in (UP, DOWN, LEFT, RIGHT))
    return ",".join(str(grid.get(at, "-")) for at in around)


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
