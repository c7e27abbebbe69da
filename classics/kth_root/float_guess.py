"""Guess with a float, and check with whole numbers (estimate and correct).

Idea:  from K = 2 up the root is below 2^32, so a float misses it by far less
       than 1/2. The nearest whole number is the answer, or one too many.
Cost:  O(T): one power of each kind a query.
Range: any T, with A < 2^64.
"""

import sys


def solve(a: int, k: int) -> int:
    if k == 1:
        return a
    nearest: int = round(a ** (1 / k))
    return nearest if nearest**k <= a else nearest - 1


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
