"""Take the items with the most value for their weight first. Wrong.

Mistake: that is right only if an item can be cut. A whole one can leave a
         gap that nothing fills, or keep out a better one.
Fails:   2 2
         1 2
         2 3
Cure:    try both taking and leaving each item, as in by_weight.py.
"""

import sys


def solve(items: list[tuple[int, int]], capacity: int) -> int:
    total, room = 0, capacity
    for weight, value in sorted(items, key=lambda item: item[1] / item[0], reverse=True):
        if weight <= room:
            total, room = total + value, room - weight
    return total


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
