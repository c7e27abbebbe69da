"""Keep the smallest tail for each length, and bisect (patience sorting).

Idea:  of two subsequences of one length, the one with the smaller last value,
       or tail, is the easier to extend. These smallest tails increase with the
       length, so bisection finds the longest that a new value can extend.
Cost:  O(N log N).
Range: any N >= 1.
"""

import sys
from bisect import bisect_left


def solve(values: list[int]) -> list[int]:
    tails: list[int] = []  # tails[k] is the smallest tail of length k + 1
    ends: list[int] = []  # and ends[k] is its index
    previous = []
    for i, value in enumerate(values):
        k = bisect_left(tails, value)
        previous.append(ends[k - 1] if k else -1)
        if k == len(tails):
            tails.append(value)
            ends.append(i)
        else:
            tails[k], ends[k] = value, i

    indices = [ends[-1]]
    while previous[indices[-1]] != -1:
        indices.append(previous[indices[-1]])
    return indices[::-1]


def main() -> None:
    try:
        n, *values = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < n == len(values):
            raise ValueError(f"N is {n}, and {len(values)} follow")
    except ValueError as error:
        sys.exit(f"expected N, then N whole numbers: {error}")
    indices = solve(values)
    print(len(indices))
    print(" ".join(map(str, indices)))


if __name__ == "__main__":
    main()
