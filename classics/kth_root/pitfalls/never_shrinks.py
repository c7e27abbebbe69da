"""Halve until the two ends meet. It never ends.

Mistake: high is never the answer, so the ends never meet. Once they are
         neighbours the middle rounds down to low, and nothing changes.
Fails:   the test subtask1_largest_roots: and every other
Cure:    stop when they are neighbours, as in bisection.py.
"""

import sys


def solve(a: int, k: int) -> int:
    low, high = 0, a + 1
    while low < high:
        middle = (low + high) // 2
        if middle**k <= a:
            low = middle
        else:
            high = middle
    return low


def main() -> None:
    try:
        t, *numbers = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < 2 * t == len(numbers):
            raise ValueError(f"T is {t}, and {len(numbers)} numbers follow")
        values, degrees = numbers[::2], numbers[1::2]
        if min(values) < 0 or max(values) >= 2**64 or min(degrees) < 1 or max(degrees) > 64:
            raise ValueError("A is from 0 to 2^64 - 1, and K from 1 to 64")
    except ValueError as error:
        sys.exit(f"expected T, then T pairs A K: {error}")
    print("\n".join(map(str, map(solve, values, degrees))))


if __name__ == "__main__":
    main()
