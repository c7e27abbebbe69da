"""Follow the recurrence until it repeats (cycle detection).

Idea:  the answer is s(n) - 1, as in recurrence.py. Two remainders in a row
       decide all the rest, so once a pair comes back, the terms go in a loop.
Cost:  O(1): 103 steps here, though a modulus m could need up to m^2.
Range: any n >= 1.
"""

import sys


def solve(n: int) -> int:
    terms: list[int] = []
    seen_at = {}
    s, following = 2, 6
    while (s, following) not in seen_at:
        seen_at[s, following] = len(terms)
        terms.append(s)
        s, following = following, (6 * following - 4 * s) % 1000
    tail = seen_at[s, following]
    period = len(terms) - tail
    if n >= tail:
        n = tail + (n - tail) % period
    return (terms[n] - 1) % 1000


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
