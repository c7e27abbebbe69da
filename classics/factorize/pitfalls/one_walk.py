"""Trust the first walk to split the number. It crashes.

Mistake: the walk can repeat modulo every factor at the same step. The gcd is
         then n itself, and factorize(n) calls itself without end.
Fails:   1
         21
Cure:    try again with another c, as in pollard_rho.py.
"""

import sys
from math import gcd

BASES = 2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37


def is_prime(n: int) -> bool:
    if n <= BASES[-1] or n % 2 == 0:
        return n in BASES
    odd, halvings = n - 1, 0
    while odd % 2 == 0:
        odd, halvings = odd // 2, halvings + 1

    def passes(base: int) -> bool:
        powers = [pow(base, odd << i, n) for i in range(halvings)]
        return powers[0] == 1 or n - 1 in powers

    return all(map(passes, BASES))


def find_divisor(n: int, c: int = 1) -> int:
    """A divisor of the composite n, other than 1 and n."""
    if n % 2 == 0:
        return 2
    slow, fast, divisor = 2, 2, 1
    while divisor == 1:
        slow = (slow * slow + c) % n
        fast = (fast * fast + c) % n
        fast = (fast * fast + c) % n
        divisor = gcd(slow - fast, n)
    return divisor


def factorize(n: int) -> list[int]:
    if n == 1:
        return []
    if is_prime(n):
        return [n]
    divisor = find_divisor(n)
    return sorted(factorize(divisor) + factorize(n // divisor))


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
