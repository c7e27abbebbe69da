"""Search the whole map, nearest cells first (breadth-first search).

Idea:  breadth-first search reaches each cell by a shortest walk. It
       knows nothing of rings, which makes it the definition of right.
Cost:  O(n^2) time and memory per query.
Range: n up to 300.
"""

import sys
from collections import deque
from itertools import groupby

Cell = tuple[int, int]
Leg = tuple[str, int]  # a direction, and how many steps

EXPECTED = "n x1 y1 x2 y2, with coordinates below n and n up to 300 (modular.py takes any n)"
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
        raise ValueError(f"expected {EXPECTED}")
    came_from = search(n, (x1, y1))
    here, walk = (x2, y2), []
    while here != (x1, y1):
        here, way = came_from[here]
        walk.append(way)
    return [(way, len(list(run))) for way, run in groupby(walk[::-1])]


def parse(query: str) -> list[int]:
    n, x1, y1, x2, y2 = map(int, query.split())
    if not all(map(str.isdecimal, query.split())) or max(x1, y1, x2, y2) >= n:
        raise ValueError(f"expected {EXPECTED}")
    return [n, x1, y1, x2, y2]


def main() -> None:
    with open(0, encoding="utf-8-sig", errors="replace") as lines, open(1, "w") as out:
        out.reconfigure(line_buffering=lines.isatty())  # answer a typed line at once
        for line_number, line in enumerate(lines, 1):
            if line.isspace():
                continue
            try:
                legs = [f"{way} {steps}" for way, steps in solve(*parse(line)) if steps]
                print(" ".join(legs) or "-", file=out)
            except ValueError:
                sys.exit(f"line {line_number}: expected {EXPECTED}, got {line.strip()[:40]!a}")


if __name__ == "__main__":
    try:
        main()
    except (KeyboardInterrupt, OSError) as error:  # Ctrl-C, a full disk, or `| head -1`
        sys.exit(0 if isinstance(error, BrokenPipeError) else f"stopped by {error!r}")
