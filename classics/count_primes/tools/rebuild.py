"""The tests, answered by a method that no script uses and confirmed by lucy.py."""

from bisect import bisect_right
from math import gcd

from .. import lucy


def primes_by_gcd(n: int) -> list[int]:
    """A number is prime if it shares no factor with the primes up to its square root."""
    primes: list[int] = []
    product, used = 1, 0
    for candidate in range(2, n + 1):
        if primes and primes[used] ** 2 == candidate:
            product, used = product * primes[used], used + 1
        if gcd(candidate, product) == 1:
            primes.append(candidate)
    return primes


def tests() -> dict[str, tuple[str, str]]:
    primes = primes_by_gcd(11_000)

    def answered(n: int) -> tuple[str, str]:
        answer = bisect_right(primes, n)
        assert answer == lucy.solve(n), n
        return f"{n}\n", f"{answer}\n"

    return {
        "sample_1": answered(20),
        "one": answered(1),
        "two": answered(2),
        "square": answered(97**2),
        "prime": answered(10_007),
    }
