"""Flip at the leftmost `-`, until the flipper runs out of room (greedy).

Idea:  the order of flips does not matter, and two at one place cancel.
       Only one place reaches the first pancake, so that flip is forced.
       With that settled, only one place reaches the second, and so on.
Cost:  O(N * K) per case, for a row of N: O(N^2) when K is half of it.
Range: N <= 1,000.
"""

import sys

OTHER_SIDE = {"+": "-", "-": "+"}


def solve(row: str, k: int) -> int | None:
    signs = list(row)
    flips = 0
    for left in range(len(row) - k + 1):
        if signs[left] == "-":
            for i in range(left, left + k):
                signs[i] = OTHER_SIDE[signs[i]]
            flips += 1
    return None if "-" in signs else flips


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
