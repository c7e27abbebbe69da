"""Stop dividing just before the square root. Wrong.

Mistake: the square of a prime has no smaller divisor, and passes for a prime.
Fails:   1
         4
Cure:    try the root too, as in trial_division.py.
"""

import sys


def factorize(n: int) -> list[int]:
    factors, divisor = [], 2
    while divisor * divisor < n:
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
