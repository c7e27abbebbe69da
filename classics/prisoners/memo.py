"""Choose who goes first, and remember each part's cost (memoization).

Idea:  an empty cell is a wall that no news crosses. So the first release
       between two walls leaves two smaller problems of the same kind.
Cost:  O(Q^3): Q^2 pairs of walls, with up to Q choices for each.
Range: Q <= 100, and 500 in all cases together. The calls go Q deep.
"""

import sys
from functools import cache
from itertools import pairwise


def solve(p: int, cells: list[int]) -> int:
    walls = [0, *cells, p + 1]

    @cache
    def cost(left: int, right: int) -> int:
        """The fewest coins to release all who are due between these two walls."""
        if right - left == 1:
            return 0
        rest = min(cost(left, first) + cost(first, right) for first in range(left + 1, right))
        return walls[right] - walls[left] - 2 + rest

    return cost(0, len(walls) - 1)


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
