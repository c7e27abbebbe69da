"""Carry the whole path along with each vertex. Too slow.

Mistake: making the path one longer copies it, so a step costs O(N), not O(1).
Fails:   the test subtask2_deep_path: each sweep copies over 2 * 10^9 vertices.
Cure:    keep each vertex's parent, and walk back once, as in two_sweeps.py.
"""

import sys

Tree = list[list[tuple[int, int]]]  # for each vertex, its (neighbour, length) pairs


def longest_from(tree: Tree, start: int) -> tuple[int, list[int]]:
    """The length of a longest path from the start, and its vertices, the far end first."""
    best = 0, [start]
    seen, stack = {start}, [best]
    while stack:
        distance, path = stack.pop()
        best = max(best, (distance, path))
        for near, length in tree[path[0]]:
            if near not in seen:
                seen.add(near)
                stack.append((distance + length, [near, *path]))
    return best


def solve(tree: Tree) -> tuple[int, list[int]]:
    _, path = longest_from(tree, 0)
    return longest_from(tree, path[0])


def parse(text: str) -> Tree:
    n, *numbers = map(int, text.split())
    if len(numbers) != 3 * (n - 1):
        raise ValueError(f"N is {n}, and {len(numbers)} numbers follow")
    tree: Tree = [[] for _ in range(n)]
    for a, b, c in zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True):
        if not (0 <= a < n and 0 <= b < n):
            raise ValueError(f"the edge {a} {b} has an end outside 0 to {n - 1}")
        tree[a].append((b, c))
        tree[b].append((a, c))
    return tree


def main() -> None:
    try:
        tree = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected N, then N - 1 edges a b c: {error}")
    length, path = solve(tree)
    print(length, len(path))
    print(" ".join(map(str, path)))


if __name__ == "__main__":
    main()
