"""What counts as an input, by the published limits.

Its size is the largest n or k, or 2T - 1 if that is more, so that one number bounds both.
"""

from math import isqrt

MOST_QUERIES, LARGEST_MODULUS, BOUND = 10**6, 2**30, 10**7


def is_prime(m: int) -> bool:
    return m > 1 and all(m % divisor for divisor in range(2, isqrt(m) + 1))


def whole_numbers(text: str) -> list[int]:
    words = text.split()
    if not all(word.isascii() and word.isdigit() and len(word) < 20 for word in words):
        raise ValueError("expected whole numbers, with no sign and under 20 digits")
    return list(map(int, words))


def validate(query: str) -> int:
    numbers = whole_numbers(query)
    if len(numbers) < 2 or len(numbers) != 2 + 2 * numbers[0]:
        raise ValueError("expected T and m, then T pairs n k")
    t, m, *rest = numbers
    if not 1 <= t <= MOST_QUERIES:
        raise ValueError(f"expected T from 1 to 10^6, not {t}")
    if m > LARGEST_MODULUS or not is_prime(m):
        raise ValueError(f"expected a prime m up to 2^30, not {m}")
    if max(rest) >= min(m, BOUND):
        raise ValueError(f"expected n and k below both m and 10^7, not {max(rest)}")
    return max(max(rest), 2 * t - 1)
