"""Take the edges from cheap to dear, unless they close a cycle (Kruskal's algorithm).

Idea:  an edge between two groups is the cheapest way out of either, since all
       cheaper edges have had their turn. Union-find keeps the groups.
Cost:  O(M log M).
Range: any M >= 0.
"""

import sys

Edge = tuple[int, int, int]


def solve(n: int, edges: list[Edge]) -> list[int]:
    parent = list(range(n))

    def root(v: int) -> int:
        while parent[v] != v:
            parent[v] = parent[parent[v]]  # path halving
            v = parent[v]
        return v

    chosen = []
    for i in sorted(range(len(edges)), key=lambda i: edges[i][2]):
        a, b = root(edges[i][0]), root(edges[i][1])
        if a != b:
            parent[a] = b
            chosen.append(i)
    return chosen


def parse(text: str) -> tuple[int, list[Edge]]:
    n, m, *numbers = map(int, text.split())
    if n < 1 or len(numbers) != 3 * m:
        raise ValueError(f"N is {n}, M is {m}, and {len(numbers)} numbers follow")
    if not all(0 <= v < n for v in numbers[::3] + numbers[1::3]):
        raise ValueError(f"a vertex is not from 0 to {n - 1}")
    return n, list(zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True))


def main() -> None:
    try:
        n, edges = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
        if n - 1 > len(edges) or len(chosen := solve(n, edges)) < n - 1:
            raise ValueError("the edges do not connect all the vertices")
    except ValueError as error:
        sys.exit(f"expected N M, then M lines of a b c: {error}")
    print(sum(edges[i][2] for i in chosen))
    print(" ".join(map(str, sorted(chosen))))


if __name__ == "__main__":
    main()
