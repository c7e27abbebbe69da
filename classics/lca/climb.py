"""Climb a step at a time until the two meet.

Idea:  an ancestor has the smaller number. So of two different vertices, the
       larger is no ancestor of the other, and can give way to its parent.
Cost:  O(N) a pair.
Range: N, Q <= 1,000.
"""

import sys


def solve(parent: list[int], pairs: list[tuple[int, int]]) -> list[int]:
    def lca(u: int, v: int) -> int:
        while u != v:
            if u > v:
                u = parent[u]
            else:
                v = parent[v]
        return u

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
