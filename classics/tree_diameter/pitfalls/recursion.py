"""Search the tree by recursion. It crashes.

Mistake: a tree can be N deep, and Python stops at about 1,000 calls.
Fails:   the test deep: a path of 1,200 vertices.
Cure:    loop over a list of the vertices reached, as in two_sweeps.py.
"""

import sys

Tree = list[list[tuple[int, int]]]  # for each vertex, its (neighbour, length) pairs


def longest_from(tree: Tree, start: int) -> tuple[int, list[int]]:
    """The length of a longest path from the start, and its vertices, the far end first."""
    distance, parent = [0] * len(tree), [-1] * len(tree)
    parent[start] = start
    order = [start]

    def visit(vertex: int) -> None:
        for near, length in tree[vertex]:
            if parent[near] == -1:
                distance[near], parent[near] = distance[vertex] + length, vertex
                order.append(near)
                visit(near)

    visit(start)
    path = [max(order, key=lambda vertex: distance[vertex])]
    while path[-1] != start:
        path.append(parent[path[-1]])
    return distance[path[0]], path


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
