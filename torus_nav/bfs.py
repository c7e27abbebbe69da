"""Search the whole map, nearest cells first.

Idea:  breadth-first search reaches each cell by a shortest walk. It
       knows nothing of rings, which makes it the definition of right.
Cost:  O(n^2) time and memory per query.
Range: n up to 300.
"""

import sys
from collections import deque
from contextlib import suppress
from itertools import groupby

Cell = tuple[int, int]
Leg = tuple[str, int]  # a direction, and how many steps

LARGEST = 300
# This order puts x before y, and breaks a tie East or North.
STEPS = ("East", 1, 0), ("West", -1, 0), ("North", 0, 1), ("South", 0, -1)


def search(n: int, start: Cell) -> dict[Cell, tuple[Cell, str]]:
    """For each cell, the cell and the step that first led to it."""
    came_from = {start: (start, "")}
    frontier = deque([start])
    while frontier:
        x, y = here = frontier.popleft()
        for way, dx, dy in STEPS:
            there = (x + dx) % n, (y + dy) % n
            if there not in came_from:
                came_from[there] = here, way
                frontier.append(there)
    return came_from


def solve(n: int, x1: int, y1: int, x2: int, y2: int) -> list[Leg]:
    if n > LARGEST:
        raise ValueError("expected n up to 300; modular.py takes any n")
    came_from = search(n, (x1, y1))
    here, walk = (x2, y2), []
    while here != (x1, y1):
        here, way = came_from[here]
        walk.append(way)
    return [(way, len(list(run))) for way, run in groupby(walk[::-1])]


def parse(query: str) -> list[int]:
    words = query.split()
    # Python reads and writes no more than 4300 digits.
    if len(words) != 5 or not "".join(words).isdecimal() or max(map(len, words)) >= 4300:
        raise ValueError(f"expected five whole numbers n x1 y1 x2 y2, got {query[:40]!a}")
    n, *coordinates = numbers = list(map(int, words))
    if max(coordinates) >= n:
        raise ValueError(f"expected n from 1 up and coordinates below n, got {query[:40]!a}")
    return numbers


def main() -> None:
    with (
        open(0, encoding="utf-8-sig", errors="replace") as lines,
        open(1, "w", buffering=1 if lines.isatty() else -1) as out,
    ):
        for line_number, line in enumerate(lines, 1):
            try:
                if query := line.strip():
                    legs = [f"{way} {steps}" for way, steps in solve(*parse(query)) if steps]
                    out.write((" ".join(legs) or "-") + "\n")
            except ValueError as error:
                sys.exit(f"line {line_number}: {error}")


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # as after `| head -1`
        main()
