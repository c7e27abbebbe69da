"""Search every row that flips can reach (breadth-first search).

Idea:  a row is a bit mask with a 1 for each `-`, and a flip is an XOR
       with K ones. Breadth-first search finds the shortest way to 0.
Cost:  O(N * 2^N) per case, for a row of N.
Range: N <= 14.
"""

import sys
from collections import deque


def solve(row: str, k: int) -> int | None:
    flippers = [(2**k - 1) << left for left in range(len(row) - k + 1)]
    start = sum(1 << i for i, sign in enumerate(row) if sign == "-")
    flips = {start: 0}
    queue = deque([start])
    while queue:
        mask = queue.popleft()
        for flipper in flippers:
            if (flipped := mask ^ flipper) not in flips:
                flips[flipped] = flips[mask] + 1
                queue.append(flipped)
    return flips.get(0)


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
