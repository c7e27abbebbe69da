"""Count what the sieve would leave, without running it (Lucy_Hedgehog's method).

Idea:  left[v] counts the numbers from 2 to v that are not yet crossed out.
       A prime p crosses out p*m for each m that is left from p to v // p. So
       only the values N // k are ever needed, and there are about 2 sqrt(N).
Cost:  O(N^0.75 / log N), as p changes no count below p*p.
Range: any N.
"""

import sys
from bisect import bisect_left
from math import isqrt


def solve(n: int) -> int:
    root = isqrt(n)
    values = sorted({v for k in range(1, root + 1) for v in (k, n // k)})
    left = {v: v - 1 for v in values}
    for p in range(2, root + 1):
        smaller_primes = left[p - 1]
        if left[p] > smaller_primes:  # p is prime
            values = values[bisect_left(values, p * p) :]
            for v in reversed(values):  # so that left[v // p] is still the old count
                left[v] -= left[v // p] - smaller_primes
    return left[n]


def main() -> None:
    try:
        [n] = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if n < 1:
            raise ValueError(f"N is {n}")
    except ValueError as error:
        sys.exit(f"expected one whole number N, from 1 up: {error}")
    print(solve(n))


if __name__ == "__main__":
    main()
