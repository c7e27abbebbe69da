"""Grow one tree, and scan the edges for its cheapest way out (Prim, without a heap).

Idea:  some edge must join the tree to the other vertices, and the cheapest
       such edge is always safe to take.
Cost:  O(N M).
Range: M <= 2,000.
"""

import sys

Edge = tuple[int, int, int]


def solve(n: int, edges: list[Edge]) -> list[int]:
    inside = [v == 0 for v in range(n)]
    chosen = []
    while leaving := [(cost, i) for i, (a, b, cost) in enumerate(edges) if inside[a] != inside[b]]:
        _, i = min(leaving)
        chosen.append(i)
        a, b, _ = edges[i]
        inside[a] = inside[b] = True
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
