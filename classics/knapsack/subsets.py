"""Try every subset of the items (complete search).

Idea:  the statement, word for word: of all bags, keep those that are light
       enough, and take the most valuable.
Cost:  O(N 2^N).
Range: N <= 16.
"""

import sys
from itertools import combinations


def solve(items: list[tuple[int, int]], capacity: int) -> int:
    bags = (bag for count in range(len(items) + 1) for bag in combinations(items, count))
    light = (bag for bag in bags if sum(weight for weight, _ in bag) <= capacity)
    return max(sum(value for _, value in bag) for bag in light)


def main() -> None:
    try:
        n, capacity, *numbers = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if len(numbers) != 2 * n:
            raise ValueError(f"N is {n}, and {len(numbers)} numbers follow W")
        if min([capacity, *numbers]) < 0:
            raise ValueError("a number is negative")
    except ValueError as error:
        sys.exit(f"expected N and W, then N weights, each with its value: {error}")
    print(solve(list(zip(numbers[::2], numbers[1::2], strict=True)), capacity))


if __name__ == "__main__":
    main()
