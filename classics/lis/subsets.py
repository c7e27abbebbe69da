"""Try every subset of the indices (brute force).

Idea:  the statement, word for word: of all subsequences, keep those that
       increase, and take the longest.
Cost:  O(N 2^N).
Range: N <= 16.
"""

import sys
from itertools import combinations, pairwise


def solve(values: list[int]) -> list[int]:
    def increases(indices: tuple[int, ...]) -> bool:
        return all(values[i] < values[j] for i, j in pairwise(indices))

    n = len(values)
    subsets = (subset for k in range(n + 1) for subset in combinations(range(n), k))
    longest = max(filter(increases, subsets), key=len)
    return list(longest)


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
