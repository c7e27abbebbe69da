"""Keep the total of each block of about sqrt(N) values (square root decomposition).

Idea:  a range is a few loose values, some whole blocks and a few more values:
       about 3 sqrt(N) terms at most. An add changes one value and one total.
Cost:  O(N + Q sqrt(N)).
Range: N, Q <= 100,000.
"""

import sys
from collections.abc import Iterator
from math import isqrt

Query = tuple[int, int, int]
ADD, SUM = 0, 1


def solve(values: list[int], queries: list[Query]) -> Iterator[int]:
    values = values.copy()
    width = isqrt(len(values))
    blocks = [sum(values[start : start + width]) for start in range(0, len(values), width)]

    def walk(at: int, stop: int) -> int:
        first, last = at // width, stop // width  # the blocks that hold its ends
        if first == last:
            return sum(values[at:stop])
        head, tail = values[at : (first + 1) * width], values[last * width : stop]
        return sum(head) + sum(blocks[first + 1 : last]) + sum(tail)

    for kind, a, b in queries:
        if kind == ADD:
            values[a] += b
            blocks[a // width] += b
        else:
            yield walk(a, b)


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
