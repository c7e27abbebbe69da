"""Look at every cell of every square (complete search).

Idea:  a square is a top left cell and a side. Try them all.
Cost:  O(N^5) for N x N cells: about N^3 / 3 squares, of up to N^2 cells.
Range: the sum of R * C <= 900.
"""

import sys
from itertools import product

Cell = tuple[int, int]


def solve(rows: int, columns: int, rocks: set[Cell]) -> int:
    total = 0
    for top, left in product(range(rows), range(columns)):
        for side in range(1, min(rows - top, columns - left) + 1):
            cells = product(range(top, top + side), range(left, left + side))
            total += not any(cell in rocks for cell in cells)
    return total


def parse(text: str) -> list[tuple[int, int, set[Cell]]]:
    numbers = map(int, text.split())
    cases = []
    for _ in range(next(numbers)):
        rows, columns, k = next(numbers), next(numbers), next(numbers)
        rocks = {(next(numbers), next(numbers)) for _ in range(k)}
        if min(rows, columns) < 1 or not all(0 <= r < rows and 0 <= c < columns for r, c in rocks):
            raise ValueError("a field has no cells, or a rock lies outside it")
        cases.append((rows, columns, rocks))
    if not cases or list(numbers):
        raise ValueError("T is not the number of cases")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except (ValueError, StopIteration) as error:
        reason = str(error) or "the input ends too soon"
        sys.exit(f"expected T, then for each case R C K and K pairs r c: {reason}")
    for number, (rows, columns, rocks) in enumerate(cases, 1):
        print(f"Case #{number}: {solve(rows, columns, rocks)}")


if __name__ == "__main__":
    main()
