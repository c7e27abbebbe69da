"""Keep each group as a tree, and know it by its root (union-find, or disjoint set union).

Idea:  a join hangs one root under the other. Two rules keep the trees flat.
       Union by size: the smaller tree goes under the larger. Path halving: a
       climb hangs every second vertex on its way under its grandparent.
Cost:  O(N + Q alpha(N)), where alpha(N) <= 4 for any N that fits in memory.
Range: any N, Q >= 1.
"""

import sys
from collections.abc import Iterator

Query = tuple[int, int, int]
JOIN, ASK = 0, 1


def solve(n: int, queries: list[Query]) -> Iterator[bool]:
    parent = list(range(n))
    size = [1] * n

    def root(v: int) -> int:
        while parent[v] != v:
            parent[v] = parent[parent[v]]
            v = parent[v]
        return v

    for kind, u, v in queries:
        a, b = root(u), root(v)
        if kind == ASK:
            yield a == b
        elif a != b:
            if size[a] > size[b]:
                a, b = b, a
            parent[a] = b
            size[b] += size[a]


def parse(text: str) -> tuple[int, list[Query]]:
    n, q, *numbers = map(int, text.split())
    if min(n, q) < 1 or len(numbers) != 3 * q:
        raise ValueError(f"N is {n}, Q is {q}, and {len(numbers)} numbers follow")
    queries = list(zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True))
    for kind, u, v in queries:
        if not (kind in (JOIN, ASK) and 0 <= u < n and 0 <= v < n):
            raise ValueError(f"N is {n}, and a query is {kind} {u} {v}")
    return n, queries


def main() -> None:
    try:
        n, queries = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected N Q, then Q lines of 0 u v or 1 u v: {error}")
    print("".join("1\n" if connected else "0\n" for connected in solve(n, queries)), end="")


if __name__ == "__main__":
    main()
