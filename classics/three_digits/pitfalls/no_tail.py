"""Take n modulo the period. Wrong.

Mistake: the first three terms lead into the loop, and never come back. So
         n = 102 is not like n = 2, though n = 103 is like n = 3.
Fails:   1
         102
Cure:    count from where the loop starts, as in period.py.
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
    n %= period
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
