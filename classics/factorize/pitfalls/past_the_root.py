"""Divide until nothing is left. Too slow.

Mistake: it is quick while the factors are small, but it counts all the way
         up to the largest one.
Fails:   the test subtask2_large_primes: each takes 10^9 steps
Cure:    stop at the square root, as in trial_division.py.
"""

import sys


def factorize(n: int) -> list[int]:
    factors, divisor = [], 2
    while divisor <= n:
        while n % divisor == 0:
            factors.append(divisor)
            n //= divisor
        divisor += 1
    return [*factors, n] if n > 1 else factors


def solve(numbers: list[int]) -> list[list[int]]:
    return [factorize(n) for n in numbers]


def main() -> None:
    try:
        q, *numbers = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < q == len(numbers):
            raise ValueError(f"Q is {q}, and {len(numbers)} follow")
        if min(numbers) < 1:
            raise ValueError(f"one is {min(numbers)}")
    except ValueError as error:
        sys.exit(f"expected Q, then Q whole numbers from 1 up: {error}")
    for factors in solve(numbers):
        print(len(factors), *factors)


if __name__ == "__main__":
    main()
