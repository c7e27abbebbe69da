"""Split all the runs of one length at once (a multiset, kept as counts).

Idea:  equal runs are taken one after another and split alike. There are never
       more than four lengths, so max() serves as the priority queue.
Cost:  O(log N) per case: two lengths for each halving.
Range: any N.
"""

import sys
from collections import Counter


def solve(n: int, k: int) -> tuple[int, int]:
    runs = Counter({n: 1})
    while k > 0:
        length = max(runs)
        count = runs.pop(length)
        left, right = (length - 1) // 2, length // 2
        runs[left] += count
        runs[right] += count
        k -= count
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
