"""Find the least value, and do the same on each side of it (divide and conquer).

Idea:  the statement, word for word.
Cost:  O(N log N) on a shuffled row, but O(N^2) on a sorted one.
Range: N <= 500. The recursion may go N deep.
"""

import sys


def solve(values: list[int]) -> list[int]:
    parent = [0] * len(values)

    def build(start: int, stop: int, above: int | None) -> None:
        if start < stop:
            root = values.index(min(values[start:stop]), start)
            parent[root] = root if above is None else above
            build(start, root, root)
            build(root + 1, stop, root)

    build(0, len(values), None)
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
