"""Try a vertex's edges each time that it leaves the heap. Too slow.

Mistake: a vertex enters the heap once for each improvement. The old entries
         can better nothing, but each still goes through all of its edges.
Fails:   the test subtask3_hub_repeats_stale_entries: 50,000 entries, 50,000 edges
Cure:    skip an entry that is out of date, as in dijkstra.py.
"""

import sys
from heapq import heappop, heappush
from itertools import pairwise

Edge = tuple[int, int, int]
FAR = 10**18  # longer than any path


def solve(n: int, edges: list[Edge], s: int, t: int) -> tuple[int, list[int]] | None:
    leaving: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for u, v, cost in edges:
        leaving[u].append((v, cost))

    distance = [FAR] * n
    distance[s] = 0
    previous = [-1] * n
    heap = [(0, s)]
    while heap:
        length, u = heappop(heap)
        for v, cost in leaving[u]:
            if length + cost < distance[v]:
                distance[v], previous[v] = length + cost, u
                heappush(heap, (distance[v], v))

    if distance[t] == FAR:
        return None
    path = [t]
    while path[-1] != s:
        path.append(previous[path[-1]])
    return distance[t], path[::-1]


def parse(text: str) -> tuple[int, list[Edge], int, int]:
    n, m, s, t, *numbers = map(int, text.split())
    if len(numbers) != 3 * m:
        raise ValueError(f"M is {m}, and {len(numbers)} numbers follow")
    if min(s, t, *numbers) < 0 or max(s, t, *numbers[::3], *numbers[1::3]) >= n:
        raise ValueError(f"a number is negative, or a vertex is not below {n}")
    return n, list(zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True)), s, t


def main() -> None:
    try:
        n, edges, s, t = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected N M s t, then M lines of a b c: {error}")
    if found := solve(n, edges, s, t):
        length, path = found
        print(length, len(path) - 1)
        print("\n".join(f"{u} {v}" for u, v in pairwise(path)))
    else:
        print(-1)


if __name__ == "__main__":
    main()
