"""Track only where neighbours differ (a difference array).

Idea:  put a `+` at each end of the row, and note where the sign changes.
       A flip keeps the changes inside it, and toggles the one at each of
       its ends. The leftmost change can go only by a flip that starts
       there, and the row is all `+` when no change is left.
Cost:  O(N) per case, for a row of N, whatever K is.
Range: any N >= K.
"""

import sys
from itertools import pairwise


def solve(row: str, k: int) -> int | None:
    changes = [before != after for before, after in pairwise(f"+{row}+")]
    flips = 0
    for left in range(len(row) - k + 1):
        if changes[left]:
            changes[left] = False
            changes[left + k] = not changes[left + k]
            flips += 1
    return None if any(changes) else flips


def parse(text: str) -> list[tuple[str, int]]:
    t, *words = text.split() or ["0"]
    if not 0 < 2 * int(t) == len(words):
        raise ValueError(f"T is {t}, and {len(words)} words follow")
    cases = list(zip(words[::2], map(int, words[1::2]), strict=True))
    for number, (row, k) in enumerate(cases, 1):
        if set(row) - {"+", "-"} or not 0 < k <= len(row):
            raise ValueError(f"case {number} has another sign, or a K that does not fit")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then T rows of + and -, each with its K: {error}")
    for number, (row, k) in enumerate(cases, 1):
        flips = solve(row, k)
        print(f"Case #{number}: {'IMPOSSIBLE' if flips is None else flips}")


if __name__ == "__main__":
    main()
