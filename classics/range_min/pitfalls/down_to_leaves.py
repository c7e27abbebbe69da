"""Follow every question down to the leaves. Too slow.

Mistake: each answer is right, but it visits every value in the range. The
         minima in the nodes above are never used.
Fails:   the test subtask2_wide_defeats_rescan: nearly N leaves for each question
Cure:    stop at a node that lies wholly in the range, as in segment_tree.py.
"""

import sys
from collections.abc import Iterator

Range = tuple[int, int]


def solve(values: list[int], ranges: list[Range]) -> Iterator[int]:
    leaves = 1 << (len(values) - 1).bit_length()  # N, rounded up to a power of two
    tree = [0] * leaves + values + [0] * (leaves - len(values))  # no range holds the padding
    for node in range(leaves - 1, 0, -1):
        tree[node] = min(tree[2 * node], tree[2 * node + 1])

    def least(start: int, stop: int, node: int, low: int, high: int) -> int:
        """The least of that part of the range which the node covers: low <= i < high."""
        if high - low == 1:
            return tree[node]
        middle = (low + high) // 2
        if stop <= middle:
            return least(start, stop, 2 * node, low, middle)
        if middle <= start:
            return least(start, stop, 2 * node + 1, middle, high)
        left = least(start, stop, 2 * node, low, middle)
        right = least(start, stop, 2 * node + 1, middle, high)
        return min(left, right)

    for start, stop in ranges:
        yield least(start, stop, 1, 0, leaves)


def parse(text: str) -> tuple[list[int], list[Range]]:
    n, q, *numbers = map(int, text.split())
    if min(n, q) < 1 or len(numbers) != n + 2 * q:
        raise ValueError(f"N is {n}, Q is {q}, and {len(numbers)} numbers follow")
    ranges = list(zip(numbers[n::2], numbers[n + 1 :: 2], strict=True))
    for start, stop in ranges:
        if not 0 <= start < stop <= n:
            raise ValueError(f"N is {n}, and a range is {start} {stop}")
    return numbers[:n], ranges


def main() -> None:
    try:
        values, ranges = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected N Q, N values, then Q lines of l r: {error}")
    print("\n".join(map(str, solve(values, ranges))))


if __name__ == "__main__":
    main()
