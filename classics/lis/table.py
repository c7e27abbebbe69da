"""Find the longest subsequence that ends at each index (dynamic programming).

Idea:  take away its last value, and what is left is the longest one that
       ends at some earlier, smaller value. Try them all, and note which won.
Cost:  O(N^2).
Range: N <= 3,000.
"""

import sys


def solve(values: list[int]) -> list[int]:
    length = [1] * len(values)
    previous = [-1] * len(values)
    for i, value in enumerate(values):
        for j in range(i):
            if values[j] < value and length[j] + 1 > length[i]:
                length[i], previous[i] = length[j] + 1, j

    indices = [length.index(max(length))]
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
