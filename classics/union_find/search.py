"""Keep the graph, and search it for each question (depth-first search).

Idea:  a join adds an edge. Two vertices are connected if a search from one
       reaches the other.
Cost:  O(N + Q^2).
Range: N, Q <= 2,000.
"""

import sys
from collections.abc import Iterator

Query = tuple[int, int, int]
JOIN, ASK = 0, 1


def solve(n: int, queries: list[Query]) -> Iterator[bool]:
    neighbours: list[list[int]] = [[] for _ in range(n)]

    def reachable(start: int) -> set[int]:
        seen, stack = {start}, [start]
        while stack:
            for v in neighbours[stack.pop()]:
                if v not in seen:
                    seen.add(v)
                    stack.append(v)
        return seen

    for kind, u, v in queries:
        if kind == JOIN:
            neighbours[u].append(v)
            neighbours[v].append(u)
        else:
            yield v in reachable(u)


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
