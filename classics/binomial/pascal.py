"""Add up Pascal's triangle.

Idea:  a choice either takes the last thing or leaves it, so
       C(n, k) = C(n - 1, k - 1) + C(n - 1, k). Nothing is divided.
Cost:  O(N^2 + T), where N is the largest n.
Range: n <= 1,000. m need not be prime.
"""

import sys
from itertools import pairwise


def solve(queries: list[tuple[int, int]], m: int) -> list[int]:
    rows = [[1]]
    for _ in range(max(n for n, _ in queries)):
        rows.append([1, *((left + right) % m for left, right in pairwise(rows[-1])), 1])
    return [rows[n][k] if k <= n else 0 for n, k in queries]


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
