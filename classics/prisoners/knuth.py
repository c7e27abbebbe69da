"""Fill the table of ranges, and narrow each search (Knuth's optimization).

Idea:  moving either wall to the right never moves the best first release to
       the left. So it lies between those of the two ranges that are one shorter.
Cost:  O(Q^2), as the searches for one span overlap only at their ends.
Range: any Q.
"""

import sys
from itertools import pairwise


def solve(p: int, cells: list[int]) -> int:
    walls = [0, *cells, p + 1]
    n = len(walls)
    cost = [[0] * n for _ in walls]
    best_first = [[0] * n for _ in walls]
    for span in range(2, n):
        for left in range(n - span):
            right = left + span
            low = high = left + 1
            if span > 2:
                low, high = best_first[left][right - 1], best_first[left + 1][right]
            rest, best_first[left][right] = min(
                (cost[left][first] + cost[first][right], first) for first in range(low, high + 1)
            )
            cost[left][right] = walls[right] - walls[left] - 2 + rest
    return cost[0][-1]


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
