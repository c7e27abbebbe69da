"""A hidden number: anywhere, or at or near the top, where searches go wrong."""

from random import Random

from .interact import LARGEST, MOST_GUESSES


def ranges(number: int) -> list[tuple[int, int]]:
    """What is left before each guess of a binary search for this number."""
    left = [(1, LARGEST)]
    while (middle := sum(left[-1]) // 2) != number:
        low, high = left[-1]
        left.append((middle + 1, high) if middle < number else (low, middle - 1))
    return left


def by_halved_steps(number: int) -> bool:
    """Whether steps of 250, 125, 62 and so on from 500 find it, with the last of 1 repeated."""
    guess = step = LARGEST // 2
    for _ in range(MOST_GUESSES - 1):
        step = max(1, step // 2)
        guess += step * ((guess < number) - (number < guess))
    return guess == number


def generate(rng: Random, size: int, shape: str = "") -> str:
    top = min(size, LARGEST)
    numbers = range(1, top + 1)
    match shape:
        case "all_ten_guesses":
            return str(rng.choice([n for n in numbers if len(ranges(n)) == MOST_GUESSES]))
        case "between_the_steps":
            return str(rng.choice([n for n in numbers[11:-11] if not by_halved_steps(n)]))
        case "first_guess":
            return str((1 + top) // 2)
    lowest = rng.choice((1, max(1, top - 10), top))
    return str(rng.randint(lowest, top))
