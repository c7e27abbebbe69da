"""List the bags of each half, and pair them up (meet in the middle).

Idea:  a bag is a part from each half of the items. Sort the second half's
       parts by weight. Those that fit beside a first part are then a prefix,
       which bisection finds.
Cost:  O(N 2^(N/2)), however large the weights and the values are.
Range: N <= 32.
"""

import sys
from bisect import bisect_right
from itertools import accumulate


def bags(items: list[tuple[int, int]], capacity: int) -> list[tuple[int, int]]:
    """The weight and the value of every subset that fits."""
    found = [(0, 0)]
    for weight, value in items:
        found += [(w + weight, v + value) for w, v in found if w + weight <= capacity]
    return found


def solve(items: list[tuple[int, int]], capacity: int) -> int:
    half = len(items) // 2
    first, second = bags(items[:half], capacity), sorted(bags(items[half:], capacity))
    weights = [weight for weight, _ in second]
    best = list(accumulate((value for _, value in second), max))  # of each prefix
    return max(
        value + best[bisect_right(weights, capacity - weight) - 1] for weight, value in first
    )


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
