"""Keep only the lengths of the runs, in a heap (a priority queue).

Idea:  where a run lies does not change how it splits. Take the longest out,
       and put its two parts in.
Cost:  O(K log K) per case.
Range: N <= 10,000.
"""

import sys
from heapq import heappop, heappush


def solve(n: int, k: int) -> tuple[int, int]:
    runs = [-n]  # heapq gives the least first, so the lengths are negated
    for _ in range(k):
        length = -heappop(runs)
        left, right = (length - 1) // 2, length // 2
        heappush(runs, -left)
        heappush(runs, -right)
    return right, left


def main() -> None:
    try:
        t, *numbers = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < 2 * t == len(numbers):
            raise ValueError(f"T is {t}, and {len(numbers)} numbers follow")
        cases = list(zip(numbers[::2], numbers[1::2], strict=True))
        if not all(1 <= k <= n for n, k in cases):
            raise ValueError("K is from 1 to N")
    except ValueError as error:
        sys.exit(f"expected T, then T pairs N K: {error}")
    for number, (n, k) in enumerate(cases, 1):
        print(f"Case #{number}:", *solve(n, k))


if __name__ == "__main__":
    main()
