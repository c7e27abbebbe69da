"""Print the guess, and wait for the reply without flushing. It hangs.

Mistake: output to a pipe is held back until a buffer fills, so each side
         waits for the other. At a terminal it works, which hides this.
Fails:   the test subtask2_all_ten_guesses: and every other, at the first guess
Cure:    print with flush=True, as in bisection.py.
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
    print(guess)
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
