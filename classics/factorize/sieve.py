"""Look each factor up in a table (a sieve of least prime factors).

Idea:  sieve as Eratosthenes does, but note which prime first crosses out each
       number. Dividing by that prime leads to another entry of the table.
Cost:  O(A log log A) once, for the largest A, and then O(log A) for each number.
Range: A <= 10^6.
"""

import sys
from math import isqrt


def least_factors(top: int) -> list[int]:
    least = list(range(top + 1))
    for p in range(2, isqrt(top) + 1):
        if least[p] == p:
            for multiple in range(p * p, top + 1, p):
                if least[multiple] == multiple:
                    least[multiple] = p
    return least


def solve(numbers: list[int]) -> list[list[int]]:
    least = least_factors(max(numbers))

    def factorize(n: int) -> list[int]:
        return [least[n], *factorize(n // least[n])] if n > 1 else []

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
