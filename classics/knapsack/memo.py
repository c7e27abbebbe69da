"""Take or leave each item, and remember the results (memoization).

Idea:  the best that the remaining items can add depends only on the room
       that is left, and not on which items took up the rest.
Cost:  O(N W) time and memory.
Range: N <= 100. The calls go only N deep.
"""

import sys
from functools import cache


def solve(items: list[tuple[int, int]], capacity: int) -> int:
    @cache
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
