"""Fill the table from the smallest room up. Wrong.

Mistake: best[room - weight] may then hold this item already, so it is taken
         again and again. That solves the unbounded knapsack.
Fails:   1 2
         1 1
Cure:    go downward, as in by_weight.py.
"""

import sys


def solve(items: list[tuple[int, int]], capacity: int) -> int:
    best = [0] * (capacity + 1)
    for weight, value in items:
        for room in range(weight, capacity + 1):
            best[room] = max(best[room], best[room - weight] + value)
    return best[capacity]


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
