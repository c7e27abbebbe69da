"""Fill a table of ranges, the short ones first (range dynamic programming).

Idea:  cost[left][right] is the fewest coins to release all who are due between
       two empty cells, or walls. Whoever goes first costs the same, and leaves
       two shorter ranges. Try each.
Cost:  O(Q^3), whatever P is.
Range: Q <= 100.
"""

import sys
from itertools import pairwise


def cost_table(walls: list[int]) -> list[list[int]]:
    n = len(walls)
    cost = [[0] * n for _ in walls]
    for span in range(2, n):
        for left in range(n - span):
            right = left + span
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
