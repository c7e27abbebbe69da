"""Raise a float to the power. Wrong.

Mistake: a float keeps the first 16 digits or so, and we need the last three.
Fails:   1
         25
Cure:    stay in whole numbers, as in exact.py.
"""

import sys
from math import sqrt


def solve(n: int) -> int:
    return int((3 + sqrt(5)) ** n) % 1000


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
