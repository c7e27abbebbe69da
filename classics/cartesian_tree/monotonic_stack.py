"""Add the values from left to right, keeping the tree's right edge (a monotonic stack).

Idea:  the newest value belongs on the right edge, below all that are smaller.
       The larger ones leave the edge for good, as its left subtree.
Cost:  O(N): each index is pushed once and popped at most once.
Range: any N >= 1.
"""

import sys


def solve(values: list[int]) -> list[int]:
    parent = list(range(len(values)))
    stack: list[int] = []  # the root, its right child, and so on: their values increase
    for i, value in enumerate(values):
        popped = None
        while stack and values[stack[-1]] > value:
            popped = stack.pop()
        if popped is not None:
            parent[popped] = i
        if stack:
            parent[i] = stack[-1]
        stack.append(i)
    return parent


def main() -> None:
    try:
        n, *values = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < n == len(values):
            raise ValueError(f"N is {n}, and {len(values)} follow")
    except ValueError as error:
        sys.exit(f"expected N, then N whole numbers: {error}")
    print(" ".join(map(str, solve(values))))


if __name__ == "__main__":
    main()
