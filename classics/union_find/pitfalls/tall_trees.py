"""Hang one root under the other, and do nothing to keep the trees flat. Too slow.

Mistake: a tree can become one long chain, which every query climbs anew.
Fails:   the test subtask2_stars_make_tall_trees: each join sinks the centre deeper
Cure:    union by size or path halving; forest.py has both.
"""

import sys
from collections.abc import Iterator

Query = tuple[int, int, int]
JOIN, ASK = 0, 1


def solve(n: int, queries: list[Query]) -> Iterator[bool]:
    parent = list(range(n))

    def root(v: int) -> int:
        while parent[v] != v:
            v = parent[v]
        return v

    for kind, u, v in queries:
        a, b = root(u), root(v)
        if kind == ASK:
            yield a == b
        elif a != b:
            parent[a] = b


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
