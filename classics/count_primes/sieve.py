"""Cross out all multiples of a prime at once (the sieve of Eratosthenes, by slices).

Idea:  plain_sieve.py, with its inner loop as one assignment to a slice, which
       Python runs far faster. bytearray(k) is k zeros.
Cost:  O(N log log N): nearly linear. It takes a byte for each number.
Range: N <= 3 * 10^7.
"""

import sys
from math import isqrt


def solve(n: int) -> int:
    end = n + 1
    is_prime = bytearray([True]) * end
    is_prime[:2] = False, False
    for p in range(2, isqrt(n) + 1):
        if is_prime[p]:
            is_prime[p * p :: p] = bytearray(len(range(p * p, end, p)))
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
