"""Test each number for a divisor (trial division).

Idea:  divisors come in pairs, and the smaller of a pair is at most the
       square root.
Cost:  O(N^1.5 / log N), as only the primes need every division.
Range: N <= 10^5.
"""

import sys
from math import isqrt


def is_prime(n: int) -> bool:
    return n > 1 and all(n % divisor for divisor in range(2, isqrt(n) + 1))


def solve(n: int) -> int:
    return sum(map(is_prime, range(n + 1)))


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
