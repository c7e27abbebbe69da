"""Take or leave each item, and remember nothing. Too slow.

Mistake: dropping the bags that are too heavy looks like a great saving, but
         when the items are light, half of the 2^N bags fit.
Fails:   the test subtask2_equal_ratios: 32 light items
Cure:    work out each call once, as in memo.py.
"""

import sys


def solve(items: list[tuple[int, int]], capacity: int) -> int:
    def best(i: int, room: int) -> int:
        """The most value from items[i:] that fits in this room."""
        if i == len(items):
            return 0
        weight, value = items[i]
        if weight > room:
            return best(i + 1, room)
        return max(best(i + 1, room), value + best(i + 1, room - weight))

    return best(0, capacity)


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
