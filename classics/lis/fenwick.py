"""Take the values from small to large, and ask a Fenwick tree for the best so far.

Idea:  in that order, a value may extend whatever has ended to its left. A
       Fenwick tree over the indices gives the longest of those. Equal values
       are taken from right to left, so that none extends another.
Cost:  O(N log N).
Range: any N >= 1.
"""

import sys


def solve(values: list[int]) -> list[int]:
    n = len(values)
    tree = [(0, -1)] * (n + 1)  # tree[k]: the best (length, end) of the k & -k ends before k

    def best_before(k: int) -> tuple[int, int]:
        best = (0, -1)
        while k:
            if tree[k] > best:
                best = tree[k]
            k -= k & -k
        return best

    def record(length: int, end: int) -> None:
        k = end + 1
        while k <= n and length > tree[k][0]:  # the nodes further up are at least as good
            tree[k] = length, end
            k += k & -k

    previous = [-1] * n
    for i in sorted(range(n), key=lambda i: (values[i], -i)):
        length, previous[i] = best_before(i)
        record(length + 1, i)

    indices = [best_before(n)[1]]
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
