"""A number near the size: any, or one at or just below a prime or the square of a prime."""

from collections.abc import Iterator
from math import isqrt
from random import Random

from ..trial_division import is_prime


def sweep() -> Iterator[str]:
    return map(str, range(1, 51))


def last_prime(limit: int) -> int:
    """The largest prime up to the limit, or else 1."""
    return next(filter(is_prime, range(limit, 1, -1)), 1)


def generate(rng: Random, size: int, shape: str = "") -> str:
    top = size if shape else size - rng.randrange(size // 20 + 1)
    prime, square = last_prime(top), last_prime(isqrt(top)) ** 2
    shapes = {"largest": top, "prime": prime, "before_prime": prime - 1, "prime_squared": square}
    return str(max(shapes[shape or rng.choice(list(shapes))], 1))
