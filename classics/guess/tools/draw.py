"""What is left before each guess of a binary search, as a bar with the guess marked."""

from .generate import ranges
from .interact import LARGEST

WIDTH = 50


def draw(query: str) -> str:
    number, lines = int(query), []
    for low, high in ranges(number):
        guess = (low + high) // 2
        first, at, last = ((each - 1) * WIDTH // LARGEST for each in (low, guess, high))
        bar = " " * first + "-" * (at - first) + "?" + "-" * (last - at)
        reply = "correct" if guess == number else "lower" if number < guess else "higher"
        lines.append(f"{low:>4} |{bar:<{WIDTH}}| {high:<4}  {guess:>4} {reply}")
    return "\n".join(lines)
