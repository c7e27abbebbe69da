"""Try every divisor below the number. Too slow.

Mistake: a prime near 100,000 then takes 100,000 divisions, where 316 would do.
Fails:   the test subtask1_largest: there are nearly 10,000 primes
Cure:    stop at the square root, as in trial_division.py.
"""

import sys


def is_prime(n: int) -> bool:
    return n > 1 and all(n % divisor for divisor in range(2, n))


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
