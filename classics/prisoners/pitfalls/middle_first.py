"""Always release whoever is nearest the middle. Wrong.

Mistake: even halves are not the aim. It can be better to cut off a long run
         where nobody else is due, so that it is never paid again.
Fails:   1
         10 3
         4 5 7
Cure:    try every choice, as in memo.py.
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
        middle = (walls[left] + walls[right]) / 2
        first = min(range(left + 1, right), key=lambda i: abs(walls[i] - middle))
        rest = cost(left, first) + cost(first, right)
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
