"""Halve the range that holds the root (binary search on the answer).

Idea:  keep low^K <= A < high^K. When the two are neighbours, low is the root.
Cost:  O(T log A): linear in T, with 64 powers a query, of up to 4096 bits.
Range: T <= 5,000.
"""

import sys


def solve(a: int, k: int) -> int:
    low, high = 0, a + 1
    while high - low > 1:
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
