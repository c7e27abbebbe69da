"""Relabel the vertex instead of its group. Wrong.

Mistake: u takes the label of v, and leaves the rest of its old group behind.
         In a forest, parent[u] = v is the same mistake.
Fails:   3 3
         0 0 1
         0 0 2
         1 0 1
Cure:    replace the label wherever it stands, as in relabel.py.
"""

import sys
from collections.abc import Iterator

Query = tuple[int, int, int]
JOIN, ASK = 0, 1


def solve(n: int, queries: list[Query]) -> Iterator[bool]:
    label = list(range(n))
    for kind, u, v in queries:
        if kind == JOIN:
            label[u] = label[v]
        else:
            yield label[u] == label[v]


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
