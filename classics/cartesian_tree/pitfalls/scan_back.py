"""Look back through the earlier values, and drop none. Too slow.

Mistake: in a falling row, every value looks at all those before it.
Fails:   the test subtask2_falling: it takes 2 * 10^10 steps.
Cure:    pop each larger value for good, as in nearest_smaller.py.
"""

import sys


def nearest_smaller(values: list[int], indices: range) -> list[int]:
    """For each index, the last one before it in `indices` with a smaller value, or -1."""
    nearest = [-1] * len(values)
    stack: list[int] = []
    for i in indices:
        for j in reversed(stack):
            if values[j] < values[i]:
                nearest[i] = j
                break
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
