"""Slide the window, but call sum() at each step. Too slow.

Mistake: it looks like one loop, but the slice and sum() each go through
         half of the wall, so it is rescan.py again: O(N^2).
Fails:   the test subtask2_rising_defeats_early_stops: a million panels
Cure:    add the new panel and take off the old, as in sliding_window.py.
"""

import sys
from collections.abc import Iterator


def solve(scores: list[int]) -> int:
    n = len(scores)
    width = (n + 1) // 2  # half, rounded up
    best = total = sum(scores[:width])
    for new in range(width, n):
        total = sum(scores[new - width + 1 : new + 1])
        best = max(best, total)
    return best


def parse(text: str) -> Iterator[list[int]]:
    t, *words = text.split() or ["0"]
    if not 0 < 2 * int(t) == len(words):
        raise ValueError(f"T is {int(t)}, and {len(words)} words follow")
    for case in range(int(t)):
        n, digits = int(words[2 * case]), words[2 * case + 1]
        if len(digits) != n:
            raise ValueError(f"in case {case + 1}, N is {n}, and {len(digits)} digits follow")
        yield list(map(int, digits))


def main() -> None:
    try:
        answers = [solve(scores) for scores in parse(sys.stdin.buffer.read().decode("utf-8-sig"))]
    except ValueError as error:
        sys.exit(f"expected T, then for each case N and a word of N digits: {error}")
    for number, answer in enumerate(answers, 1):
        print(f"Case #{number}: {answer}")


if __name__ == "__main__":
    main()
