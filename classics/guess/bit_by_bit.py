"""Settle the binary digits, from the highest down (binary search by powers of two).

Idea:  guess the digits known so far with the next one set. "higher"
       keeps that digit and "lower" drops it. The guess that sets the
       number's last 1 is the number.
Cost:  O(log N) guesses among N numbers, one for each digit.
Range: the numbers 1 to 1000.
"""

import sys


def solve() -> int | None:
    known = 0
    for bit in reversed(range(10)):
        guess = known + (1 << bit)
        reply = ask(guess) if guess <= 1000 else "lower"
        if reply == "correct":
            return guess
        if reply == "higher":
            known = guess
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
