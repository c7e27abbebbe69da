"""Guess the middle of what is left (binary search).

Idea:  the number lies from low to high. A wrong guess in the middle
       rules out itself and one side, so at most half remains.
Cost:  O(log N) guesses among N numbers: 10 are enough for 1,023.
Range: the numbers 1 to 1000.
"""

import sys


def solve() -> int | None:
    low, high = 1, 1000
    while low <= high:
        middle = (low + high) // 2
        reply = ask(middle)
        if reply == "correct":
            return middle
        if reply == "higher":
            low = middle + 1
        else:
            high = middle - 1
    return None


def ask(guess: int) -> str:
    print(guess, flush=True)
    return parse(next((line for line in sys.stdin if line.strip()), ""))


def parse(line: str) -> str:
    reply = line.removeprefix("\ufeff").strip().lower()
    if reply not in ("lower", "higher", "correct"):
        sys.exit(f"expected lower, higher or correct, got {reply[:20]!r}")
    return reply


def main() -> None:
    if solve() is None:
        sys.exit("expected replies that fit a number from 1 to 1000")


if __name__ == "__main__":
    main()
