"""Search a list for the longest run. Too slow.

Mistake: max() and remove() each read the list, so a case costs O(K^2).
Fails:   the test subtask2_nearly_full: 100 cases of about 10,000 people
Cure:    keep the runs in a heap, as in heap.py.
"""

import sys


def solve(n: int, k: int) -> tuple[int, int]:
    runs = [n]
    for _ in range(k):
        length = max(runs)
        runs.remove(length)
        left, right = (length - 1) // 2, length // 2
        runs += [left, right]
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
