"""Fill the table in reading order. Wrong.

Mistake: cost[first][right] is in a later row, so it is still 0 when it is read.
Fails:   1
         4 2
         2 3
Cure:    fill the short ranges first, as in ranges.py.
"""

import sys
from itertools import pairwise


def cost_table(walls: list[int]) -> list[list[int]]:
    n = len(walls)
    cost = [[0] * n for _ in walls]
    for left in range(n):
        for right in range(left + 2, n):
            rest = min(cost[left][first] + cost[first][right] for first in range(left + 1, right))
            cost[left][right] = walls[right] - walls[left] - 2 + rest
    return cost


def solve(p: int, cells: list[int]) -> int:
    return cost_table([0, *cells, p + 1])[0][-1]


def parse(text: str) -> list[tuple[int, list[int]]]:
    t, *numbers = map(int, text.split())
    cases: list[tuple[int, list[int]]] = []
    while numbers:
        p, q, *numbers = numbers
        cells, numbers = numbers[:q], numbers[q:]
        if not 0 < q == len(cells) or any(a >= b for a, b in pairwise([0, *cells, p + 1])):
            raise ValueError(f"case {len(cases) + 1} lacks {q} ascending cells from 1 to {p}")
        cases.append((p, cells))
    if not 0 < t == len(cases):
        raise ValueError(f"T is {t}, and {len(cases)} follow")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then for each case P, Q and Q cells: {error}")
    for number, (p, cells) in enumerate(cases, 1):
        print(f"Case #{number}: {solve(p, cells)}")


if __name__ == "__main__":
    main()
