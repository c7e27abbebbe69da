"""Look at every pair of wires (brute force).

Idea:  two wires cross if the one that starts lower ends higher.
Cost:  O(N^2).
Range: sum of N <= 2,000.
"""

import sys
from itertools import combinations

Wire = tuple[int, int]


def solve(wires: list[Wire]) -> int:
    return sum((a < c) != (b < d) for (a, b), (c, d) in combinations(wires, 2))


def parse(text: str) -> list[list[Wire]]:
    t, *numbers = map(int, text.split())
    cases, at = [], 0
    while at < len(numbers):
        n = numbers[at]
        heights = numbers[at + 1 : at + 1 + 2 * n]
        if not 0 < 2 * n == len(heights):
            raise ValueError(f"N is {n}, and {len(heights)} heights follow")
        cases.append(list(zip(heights[::2], heights[1::2], strict=True)))
        at += 1 + 2 * n
    if not 0 < t == len(cases):
        raise ValueError(f"T is {t}, and {len(cases)} cases follow")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then for each case N and N lines of A B: {error}")
    for number, wires in enumerate(cases, 1):
        print(f"Case #{number}: {solve(wires)}")


if __name__ == "__main__":
    main()
