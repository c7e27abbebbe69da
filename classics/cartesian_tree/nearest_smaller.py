"""Find the nearest smaller value on each side (all nearest smaller values).

Idea:  those two are the walls of a value's subtree, and both are its
       ancestors. The larger was chosen later, so it is the parent.
Cost:  O(N): each index is pushed once and popped at most once, each way.
Range: any N >= 1.
"""

import sys


def nearest_smaller(values: list[int], indices: range) -> list[int]:
    """For each index, the last one before it in `indices` with a smaller value, or -1."""
    nearest = [-1] * len(values)
    stack: list[int] = []
    for i in indices:
        while stack and values[stack[-1]] > values[i]:
            stack.pop()
        if stack:
            nearest[i] = stack[-1]
        stack.append(i)
    return nearest


def solve(values: list[int]) -> list[int]:
    indices = range(len(values))
    lefts, rights = nearest_smaller(values, indices), nearest_smaller(values, indices[::-1])
    parent = []
    for i, left, right in zip(indices, lefts, rights, strict=True):
        if left == -1:
            parent.append(i if right == -1 else right)
        elif right == -1 or values[left] > values[right]:
            parent.append(left)
        else:
            parent.append(right)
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
