"""Give each group a label, and replace one label with the other to join them (quick-find).

Idea:  two vertices are connected if their labels are equal. A question takes
       one step, but a join looks at every vertex.
Cost:  O(N Q).
Range: N, Q <= 2,000.
"""

import sys
from collections.abc import Iterator

Query = tuple[int, int, int]
JOIN, ASK = 0, 1


def solve(n: int, queries: list[Query]) -> Iterator[bool]:
    label = list(range(n))
    for kind, u, v in queries:
        if kind == JOIN:
            old, new = label[u], label[v]
            for w in range(n):
                if label[w] == old:
                    label[w] = new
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
