"""Try every edge as a short cut, again and again, until none is (Bellman-Ford).

Idea:  after k rounds, every shortest path of k edges has been found, and no
       shortest path needs more than N - 1. So if round N still finds a short
       cut, some cycle has a negative length.
Cost:  O(N M).
Range: N - 1, M <= 3,000. solve() also takes negative costs.
"""

import sys
from itertools import pairwise

Edge = tuple[int, int, int]
FAR = 10**18  # longer than any path


def solve(n: int, edges: list[Edge], s: int, t: int) -> tuple[int, list[int]] | None:
    distance = [FAR] * n
    distance[s] = 0
    previous = [-1] * n
    for _ in range(n):
        improved = False
        for u, v, cost in edges:
            if distance[u] < FAR and distance[u] + cost < distance[v]:
                distance[v], previous[v] = distance[u] + cost, u
                improved = True
        if not improved:
            break
    else:
        raise ValueError("s reaches a cycle of negative length")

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
