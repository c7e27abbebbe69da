"""Cross out the multiples of each prime (the sieve of Eratosthenes).

Idea:  a number that no smaller prime has crossed out is prime. It starts at
       p*p, because a smaller prime has crossed out its smaller multiples.
Cost:  O(N log log N): nearly linear.
Range: N <= 10^7.
"""

import sys
from math import isqrt


def solve(n: int) -> int:
    is_prime = [True] * (n + 1)
    is_prime[0] = is_prime[1] = False
    for p in range(2, isqrt(n) + 1):
        if is_prime[p]:
            for multiple in range(p * p, n + 1, p):
                is_prime[multiple] = False
    return is_prime.count(True)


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
