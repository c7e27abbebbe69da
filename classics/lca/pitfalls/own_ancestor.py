"""Always end with a step to the parent. Wrong.

Mistake: if one vertex is an ancestor of the other, they have met as soon as
         their depths are equal, and one more step is too many.
Fails:   3 1
         0 1
         1 2
Cure:    return early if they are the same, as in binary_lifting.py.
"""

import sys


def solve(parent: list[int], pairs: list[tuple[int, int]]) -> list[int]:
    depth = [0] * len(parent)
    for vertex in range(1, len(parent)):
        depth[vertex] = depth[parent[vertex]] + 1
    up = [parent]  # up[k][v] is 2^k steps above v, or else the root
    for _ in range(1, max(depth).bit_length()):
        half = up[-1]
        up.append([half[middle] for middle in half])

    def lca(u: int, v: int) -> int:
        if depth[u] < depth[v]:
            u, v = v, u
        gap = depth[u] - depth[v]
        for k in range(gap.bit_length()):
            if gap >> k & 1:
                u = up[k][u]
        for jump in reversed(up):
            if jump[u] != jump[v]:
                u, v = jump[u], jump[v]
        return parent[u]

    return [lca(u, v) for u, v in pairs]


def parse(text: str) -> tuple[list[int], list[tuple[int, int]]]:
    n, q, *numbers = map(int, text.split())
    if min(n, q) < 1 or len(numbers) != n - 1 + 2 * q:
        raise ValueError(f"N is {n}, Q is {q}, and {len(numbers)} numbers follow")
    parent, ends = [0, *numbers[: n - 1]], numbers[n - 1 :]  # the root is its own parent
    if not all(0 <= parent[vertex] < vertex for vertex in range(1, n)):
        raise ValueError("a parent is negative, or not less than its child")
    if min(ends) < 0 or max(ends) >= n:
        raise ValueError(f"a pair has a vertex outside 0 to {n - 1}")
    return parent, list(zip(ends[::2], ends[1::2], strict=True))


def main() -> None:
    try:
        parent, pairs = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected N and Q, then N - 1 parents, then Q pairs: {error}")
    print("\n".join(map(str, solve(parent, pairs))))


if __name__ == "__main__":
    main()
