"""Take away the block above and the block to the left, and stop. Wrong.

Mistake: the two blocks overlap, so a rock in both is taken away twice and
         cancels one inside the square.
Fails:   1
         2 2 2
         0 0
         1 1
Cure:    add the overlap back, as in prefix_sums.py.
"""

import sys
from itertools import product

Cell = tuple[int, int]


def solve(rows: int, columns: int, rocks: set[Cell]) -> int:
    sums = [[0] * (columns + 1) for _ in range(rows + 1)]
    for r, c in product(range(rows), range(columns)):
        sums[r + 1][c + 1] = sums[r][c + 1] + sums[r + 1][c] - sums[r][c] + ((r, c) in rocks)
    total = 0
    for top, left in product(range(rows), range(columns)):
        for side in range(1, min(rows - top, columns - left) + 1):
            bottom, right = top + side, left + side
            if sums[bottom][right] - sums[top][right] - sums[bottom][left] > 0:
                break  # every larger square holds that rock too
            total += 1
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
