"""Grow one tree, and keep its ways out in a heap (Prim's algorithm).

Idea:  the cheapest edge that leaves the tree is always safe to take. An edge
       goes into the heap when the tree reaches one of its ends.
Cost:  O(M log M).
Range: any M >= 0.
"""

import sys
from heapq import heappop, heappush

Edge = tuple[int, int, int]


def solve(n: int, edges: list[Edge]) -> list[int]:
    leaving: list[list[tuple[int, int, int]]] = [[] for _ in range(n)]
    for i, (a, b, cost) in enumerate(edges):
        leaving[a].append((cost, i, b))
        leaving[b].append((cost, i, a))

    inside = [False] * n
    chosen = []
    heap = [(0, -1, 0)]  # vertex 0 comes in by no edge
    while heap:
        _, i, u = heappop(heap)
        if inside[u]:  # another edge got there first
            continue
        inside[u] = True
        chosen.append(i)
        for cost, j, v in leaving[u]:
            if not inside[v]:
                heappush(heap, (cost, j, v))
    return chosen[1:]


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
