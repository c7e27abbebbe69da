"""Ask whether an index is true, not whether there is one. Wrong.

Mistake: 0 is false, so the first value never gets a new parent.
Fails:   2
         1 0
Cure:    write `is not None`, as in monotonic_stack.py.
"""

import sys


def solve(values: list[int]) -> list[int]:
    parent = list(range(len(values)))
    stack: list[int] = []  # the root, its right child, and so on: their values increase
    for i, value in enumerate(values):
        popped = None
        while stack and values[stack[-1]] > value:
            popped = stack.pop()
        if popped:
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
