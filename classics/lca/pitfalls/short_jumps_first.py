"""Try the jumps from the shortest to the longest. Wrong.

Mistake: to rise by 2, it takes the jump of 1. Then the jump of 2 is too long,
         and the jump of 1 is used up.
Fails:   7 1
         0 0 1 2 3 4
         5 6
Cure:    start with the longest jump, as in binary_lifting.py.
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
        if u == v:
            return u
        for jump in up:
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
