"""Let every group take its cheapest way out, all at once (Boruvka's algorithm).

Idea:  each of those edges is safe, if all groups break ties in the same way.
       Every group joins another, so a round at least halves their number.
Cost:  O(log N) rounds over the M edges.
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
    between = [(cost, i, a, b) for i, (a, b, cost) in enumerate(edges) if a != b]
    while between:  # the edges between groups, with their ends renamed to roots
        cheapest: dict[int, tuple[int, int, int, int]] = {}
        for edge in between:
            for group in edge[2:]:
                if group not in cheapest or edge < cheapest[group]:
                    cheapest[group] = edge
        for _, i, a, b in cheapest.values():
            if root(a) != root(b):  # both ends may have picked it
                parent[root(a)] = root(b)
                chosen.append(i)
        name = {group: root(group) for group in cheapest}
        between = [(cost, i, name[a], name[b]) for cost, i, a, b in between if name[a] != name[b]]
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
