"""Add up the range each time (brute force).

Idea:  the statement, word for word. An add takes one step, and a sum takes a
       step for each value in it.
Cost:  O(N Q).
Range: N, Q <= 2,000.
"""

import sys
from collections.abc import Iterator

Query = tuple[int, int, int]
ADD, SUM = 0, 1


def solve(values: list[int], queries: list[Query]) -> Iterator[int]:
    values = values.copy()
    for kind, a, b in queries:
        if kind == ADD:
            values[a] += b
        else:
            yield sum(values[a:b])


def parse(text: str) -> tuple[list[int], list[Query]]:
    n, q, *numbers = map(int, text.split())
    if min(n, q) < 1 or len(numbers) != n + 3 * q:
        raise ValueError(f"N is {n}, Q is {q}, and {len(numbers)} numbers follow")
    queries = list(zip(numbers[n::3], numbers[n + 1 :: 3], numbers[n + 2 :: 3], strict=True))
    for kind, a, b in queries:
        if not (0 <= a < n if kind == ADD else kind == SUM and 0 <= a < b <= n):
            raise ValueError(f"N is {n}, and a query is {kind} {a} {b}")
    return numbers[:n], queries


def main() -> None:
    try:
        values, queries = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected N Q, N values, then Q lines of 0 p x or 1 l r: {error}")
    print("".join(f"{total}\n" for total in solve(values, queries)), end="")


if __name__ == "__main__":
    main()
