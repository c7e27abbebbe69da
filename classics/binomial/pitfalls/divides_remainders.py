"""Divide one remainder by the other. Wrong.

Mistake: sums and products survive taking the remainder, but // does not.
         6 // 2 is 3, yet (6 % 5) // 2 is 0.
Fails:   1 5
         3 2
Cure:    multiply by the inverse, as in fermat.py.
"""

import sys


def choose(n: int, k: int, m: int) -> int:
    above = below = 1
    for i in range(k):  # if k > n, one factor above is 0
        above = above * (n - i) % m
        below = below * (i + 1) % m
    return above // below


def solve(queries: list[tuple[int, int]], m: int) -> list[int]:
    return [choose(n, k, m) for n, k in queries]


def main() -> None:
    try:
        t, m, *numbers = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < 2 * t == len(numbers):
            raise ValueError(f"T is {t}, and {len(numbers)} numbers follow m")
        if min(numbers) < 0 or max(numbers) >= m:
            raise ValueError("n and k run from 0 to m - 1")
    except ValueError as error:
        sys.exit(f"expected T and m, then T pairs n k: {error}")
    answers = solve(list(zip(numbers[::2], numbers[1::2], strict=True)), m)
    print("\n".join(map(str, answers)))


if __name__ == "__main__":
    main()
