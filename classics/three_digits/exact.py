"""Multiply out the power in whole numbers (exact arithmetic).

Idea:  every power is a + b sqrt(5), for whole a and b. The whole part of
       b sqrt(5) is the integer square root of 5 b^2.
Cost:  O(n^2): n steps, on numbers of about 0.7 n digits.
Range: n <= 1,000.
"""

import sys
from math import isqrt


def solve(n: int) -> int:
    a, b = 1, 0
    for _ in range(n):
        a, b = 3 * a + 5 * b, a + 3 * b
    return (a + isqrt(5 * b * b)) % 1000


def main() -> None:
    try:
        t, *cases = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < t == len(cases):
            raise ValueError(f"T is {t}, and {len(cases)} follow")
        if min(cases) < 1:
            raise ValueError(f"one is {min(cases)}")
    except ValueError as error:
        sys.exit(f"expected T, then T positive whole numbers: {error}")
    for number, n in enumerate(cases, 1):
        print(f"Case #{number}: {solve(n):03}")


if __name__ == "__main__":
    main()
