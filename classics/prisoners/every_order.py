"""Try every order of release (complete search).

Idea:  a release costs a coin for each cell between the nearest empty ones on
       its two sides, other than its own. The ends count as empty cells.
Cost:  O(Q! Q^2).
Range: Q <= 7.
"""

import sys
from itertools import pairwise, permutations


def coins(p: int, order: tuple[int, ...]) -> int:
    empty, total = [0, p + 1], 0
    for cell in order:
        left = max(other for other in empty if other < cell)
        right = min(other for other in empty if other > cell)
        total += right - left - 2
        empty.append(cell)
    return total


def solve(p: int, cells: list[int]) -> int:
    return min(coins(p, order) for order in permutations(cells))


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
