"""Always move the group of u, whatever its size. Too slow.

Mistake: a large group can move again and again, to join one vertex each time.
Fails:   the test subtask2_stars_make_tall_trees: the whole star moves to each leaf
Cure:    move the smaller group, as in small_to_large.py.
"""

import sys
from collections.abc import Iterator

Query = tuple[int, int, int]
JOIN, ASK = 0, 1


def solve(n: int, queries: list[Query]) -> Iterator[bool]:
    group = [[v] for v in range(n)]  # the members of a group share one list
    for kind, u, v in queries:
        small, large = group[u], group[v]
        if kind == ASK:
            yield small is large
        elif small is not large:
            large += small
            for member in small:
                group[member] = large


def parse(text: str) -> tuple[int, list[Query]]:
    n, q, *numbers = map(int, text.split())
    if min(n, q) < 1 or len(numbers) != 3 * q:
        raise ValueError(f"N is {n}, Q is {q}, and {len(numbers)} numbers follow")
    queries = list(zip(numbers[::3], numbers[1::3], numbers[2::3], strict=True))
    for kind, u, v in queries:
        if not (kind in (JOIN, ASK) and 0 <= u < n and 0 <= v < n):
            raise ValueError(f"N is {n}, and a query is {kind} {u} {v}")
    return n, queries


def main() -> None:
    try:
        n, queries = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected N Q, then Q lines of 0 u v or 1 u v: {error}")
    print("".join("1\n" if connected else "0\n" for connected in solve(n, queries)), end="")


if __name__ == "__main__":
    main()
