"""Join the two longest ways down from each vertex (dynamic programming on a tree).

Idea:  hang the tree from vertex 0. Every path has one highest vertex, and goes
       down from it by at most two children. Work from the leaves up.
Cost:  O(N).
Range: any N >= 1.
"""

import sys

Tree = list[list[tuple[int, int]]]  # for each vertex, its (neighbour, length) pairs


def solve(tree: Tree) -> tuple[int, list[int]]:
    n = len(tree)
    parent, order = [0] + [-1] * (n - 1), [0]
    up = [0] * n  # the length of the edge to the parent
    for vertex in order:
        for near, length in tree[vertex]:
            if parent[near] == -1:
                parent[near], up[near] = vertex, length
                order.append(near)

    height, leaf = [0] * n, list(range(n))  # the longest way down so far, and where it ends
    best = 0, 0, 0, 0  # a length, its highest vertex and its two ends
    for child in reversed(order[1:]):  # so a vertex comes after all of its children
        top, down = parent[child], up[child] + height[child]
        best = max(best, (height[top] + down, top, leaf[top], leaf[child]))
        if down > height[top]:
            height[top], leaf[top] = down, leaf[child]

    length, top, one_end, other_end = best
    left, right = [one_end], [other_end]
    for half in left, right:
        while half[-1] != top:
            half.append(parent[half[-1]])
    return length, left[:-1] + right[::-1]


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
