"""Keep the least weight for each total value (0/1 knapsack, by value).

Idea:  of two bags with the same value, only the lighter is worth keeping.
       A dict holds just the totals that some bag reaches.
Cost:  O(N V) for V different totals, however large W is. V is at most the
       sum of the values plus 1, and at most 2^N.
Range: N <= 16 with values as large as ours; any N if they are small.
"""

import sys


def solve(items: list[tuple[int, int]], capacity: int) -> int:
    lightest = {0: 0}
    for weight, value in items:
        for total, load in list(lightest.items()):  # a copy: the bags without this item
            if load + weight < lightest.get(total + value, capacity + 1):
                lightest[total + value] = load + weight
    return max(lightest)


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
