"""Add the conjugate, and follow a linear recurrence.

Idea:  s(n) = (3 + sqrt 5)^n + (3 - sqrt 5)^n is whole. Its second term lies
       between 0 and 1, so the first has the whole part s(n) - 1. And
       s(n + 2) = 6 s(n + 1) - 4 s(n), which holds for remainders too.
Cost:  O(n).
Range: n <= 10,000.
"""

import sys


def solve(n: int) -> int:
    s, following = 2, 6
    for _ in range(n):
        s, following = following, (6 * following - 4 * s) % 1000
    return (s - 1) % 1000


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
