"""Strings that match their own start often, and in overlapping ways."""

from random import Random
from string import ascii_lowercase

from .validate import LONGEST


def one_letter(rng: Random, n: int) -> str:
    return "a" * n


def two_letters(rng: Random, n: int) -> str:
    return "".join(rng.choices("ab", k=n))


def any_letters(rng: Random, n: int) -> str:
    return "".join(rng.choices(ascii_lowercase, k=n))


def nearly_periodic(rng: Random, n: int) -> str:
    letters = list((two_letters(rng, rng.randint(1, 5)) * n)[:n])
    letters[rng.randrange(n)] = "c"
    return "".join(letters)


def fibonacci(rng: Random, n: int) -> str:
    before, word = "a", "ab"
    while len(word) < n:
        before, word = word, word + before
    return word[:n]


def thue_morse(rng: Random, n: int) -> str:
    return "".join("ab"[i.bit_count() % 2] for i in range(n))


def short_period(rng: Random, n: int) -> str:
    return ("ab" * n)[:n]


def two_runs(rng: Random, n: int) -> str:
    """In the second run, every match is as long as the first run, and ends one letter further."""
    return ("a" * (n // 3) + "b").ljust(n, "a")


MIX = one_letter, two_letters, any_letters, nearly_periodic, fibonacci, thue_morse
SHAPES = {
    "any_letters_defeat_small_hashes": any_letters,
    "thue_morse_defeats_overflowing_hashes": thue_morse,
    "fibonacci_defeats_a_single_period": fibonacci,
    "short_period_defeats_a_shrinking_box": short_period,
    "two_runs_defeat_a_stale_box": two_runs,
    "one_letter_defeats_rescans": one_letter,
}


def generate(rng: Random, size: int, shape: str = "") -> str:
    n = min(size, LONGEST)
    if shape:
        return SHAPES[shape](rng, n)
    s = rng.choice(MIX)(rng, n)
    if n > 100:  # only long repeats make comparing letters slow, so most of it repeats its start
        period = s[0] + next((letter for letter in s[:9] if letter != s[0]), "")
        s = (period * n)[: n - n // 4] + s
    return s[:n]
