"""Try every choice of N - 1 edges (brute force).

Idea:  the statement, word for word: of the choices that connect all the
       vertices, take the cheapest.
Cost:  O(N^2 2^M).
Range: M <= 12.
"""

import sys
from itertools import combinations

Edge = tuple[int, int, int]


def solve(n: int, edges: list[Edge]) -> list[int]:
    def connects(chosen: tuple[int, ...]) -> bool:
        group = list(range(n))
        for i in chosen:
            a, b, _ = edges[i]
            group = [group[a] if each == group[b] else each for each in group]
        return len(set(group)) == 1

    trees = filter(connects, combinations(range(len(edges)), n - 1))
    cheapest = min(trees, key=lambda tree: sum(edges[i][2] for i in tree), default=())
    return list(cheapest)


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
