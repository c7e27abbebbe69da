"""Move the stretch along, and mend its total (sliding window).

Idea:  one step to the right gains one panel and loses one. The panels
       between them stay, so there is no need to add them again.
Cost:  O(N) per case, with no table.
Range: any N.
"""

import sys
from collections.abc import Iterator


def solve(scores: list[int]) -> int:
    n = len(scores)
    width = (n + 1) // 2  # half, rounded up
    best = total = sum(scores[:width])
    for new in range(width, n):
        total += scores[new] - scores[new - width]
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
