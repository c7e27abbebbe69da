"""Find the distance of every pair, allowing one more stop at a time (Floyd-Warshall).

Idea:  once the vertices below k may be stops, a path that also stops at k is
       a best path to k, and then a best path from it. So k goes outermost.
Cost:  O(N^3).
Range: N - 1, M <= 100. solve() also takes negative costs.
"""

import sys
from itertools import pairwise

Edge = tuple[int, int, int]
FAR = 10**18  # longer than any path


def solve(n: int, edges: list[Edge], s: int, t: int) -> tuple[int, list[int]] | None:
    distance = [[0 if u == v else FAR for v in range(n)] for u in range(n)]
    previous = [[u] * n for u in range(n)]  # previous[u][v] comes before v on the way from u
    for u, v, cost in edges:
        distance[u][v] = min(distance[u][v], cost)

    for k in range(n):
        for u in range(n):
            for v in range(n):
                there, onward = distance[u][k], distance[k][v]
                if there < FAR and onward < FAR and there + onward < distance[u][v]:
                    distance[u][v], previous[u][v] = there + onward, previous[k][v]
    if any(distance[s][v] < FAR and distance[v][v] < 0 for v in range(n)):
        raise ValueError("s reaches a cycle of negative length")

    if distance[s][t] == FAR:
        return None
    path = [t]
    while path[-1] != s:
        path.append(previous[s][path[-1]])
    return distance[s][t], path[::-1]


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
