"""Walk round the tree, and ask for the least of a range (Euler tour and sparse table).

Idea:  between u and v, the walk passes their lowest common ancestor, and
       nothing above it. It has the least number in that stretch.
Cost:  O(N log N) to prepare, and O(1) a pair.
Range: N, Q <= 70,000, for the time limit.
"""

import sys


def solve(parent: list[int], pairs: list[tuple[int, int]]) -> list[int]:
    unvisited: list[list[int]] = [[] for _ in parent]  # the children of each vertex
    for child in range(1, len(parent)):
        unvisited[parent[child]].append(child)
    tour, vertex = [0], 0
    for _ in range(2 * (len(parent) - 1)):  # down each edge, and back up it
        vertex = unvisited[vertex].pop() if unvisited[vertex] else parent[vertex]
        tour.append(vertex)
    place = {vertex: i for i, vertex in enumerate(tour)}  # any of its visits will do

    least = [tour]  # least[k][i] is min(tour[i : i + 2^k])
    for k in range(len(tour).bit_length() - 1):
        halves = zip(least[k], least[k][1 << k :], strict=False)
        least.append([a if a < b else b for a, b in halves])

    def lca(u: int, v: int) -> int:
        first, last = sorted((place[u], place[v]))
        k = (last + 1 - first).bit_length() - 1
        return min(least[k][first], least[k][last + 1 - (1 << k)])

    return [lca(u, v) for u, v in pairs]


def parse(text: str) -> tuple[list[int], list[tuple[int, int]]]:
    n, q, *numbers = map(int, text.split())
    if min(n, q) < 1 or len(numbers) != n - 1 + 2 * q:
        raise ValueError(f"N is {n}, Q is {q}, and {len(numbers)} numbers follow")
    parent, ends = [0, *numbers[: n - 1]], numbers[n - 1 :]  # the root is its own parent
    if not all(0 <= parent[vertex] < vertex for vertex in range(1, n)):
        raise ValueError("a parent is negative, or not less than its child")
    if min(ends) < 0 or max(ends) >= n:
        raise ValueError(f"a pair has a vertex outside 0 to {n - 1}")
    return parent, list(zip(ends[::2], ends[1::2], strict=True))


def main() -> None:
    try:
        parent, pairs = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected N and Q, then N - 1 parents, then Q pairs: {error}")
    print("\n".join(map(str, solve(parent, pairs))))


if __name__ == "__main__":
    main()
