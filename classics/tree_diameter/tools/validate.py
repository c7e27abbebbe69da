"""What counts as an input. Its size is N, which may go up to the published limit."""

import re

MOST_VERTICES, LONGEST_EDGE = 500_000, 10**9

Edge = tuple[int, int, int]


def edges_of(query: str) -> list[Edge]:
    numbers = list(map(int, query.split()))
    return list(zip(numbers[1::3], numbers[2::3], numbers[3::3], strict=True))


def validate(query: str) -> int:
    if re.search(r"[^0-9\s]|[0-9]{20}", query) or not query.strip():
        raise ValueError("expected whole numbers, with no sign and under 20 digits")
    n = int(query.split(maxsplit=1)[0])
    if not 1 <= n <= MOST_VERTICES:
        raise ValueError(f"expected N from 1 to {MOST_VERTICES:,}, not {n}")
    if [len(line.split()) for line in query.splitlines() if line.strip()] != [1] + [3] * (n - 1):
        raise ValueError(f"expected a line with N, then {n - 1} lines a b c")

    leader = list(range(n))  # union-find: N - 1 edges with no cycle make a tree

    def find(vertex: int) -> int:
        while leader[vertex] != vertex:
            leader[vertex] = leader[leader[vertex]]
            vertex = leader[vertex]
        return vertex

    for a, b, c in edges_of(query):
        if a >= n or b >= n or not 1 <= c <= LONGEST_EDGE:
            raise ValueError(f"edge {a} {b} {c}: expected ends below {n}, and c from 1 to 10^9")
        if (one := find(a)) == (other := find(b)):
            raise ValueError(f"edge {a} {b} {c}: expected a tree, but this closes a cycle")
        leader[one] = other
    return n
