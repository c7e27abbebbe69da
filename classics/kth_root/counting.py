"""Count up until the next power is too large (linear search).

Idea:  the answer is the last number whose K-th power is at most A.
Cost:  O(T A) when K is 1: it doubles with each bit of A.
Range: T <= 16 and A < 2^16.
"""

import sys


def solve(a: int, k: int) -> int:
    root = 0
    while (root + 1) ** k <= a:
        root += 1
    return root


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
