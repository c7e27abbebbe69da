"""Keep the rocks in a list. Too slow.

Mistake: `in` reads a list from end to end, so each cell costs K steps.
Fails:   the test subtask3_most_rocks: 3,000 rocks among 3,500,000 cells
Cure:    keep them in a set, as in largest_square.py, or mark them on a grid.
"""

import sys

Cell = tuple[int, int]


def solve(rows: int, columns: int, rocks: set[Cell]) -> int:
    listed = list(rocks)
    total = 0
    above = [0] * (columns + 1)  # column c is at index c + 1, after a border of 0
    for r in range(rows):
        sides = [0] * (columns + 1)
        for c in range(columns):
            if (r, c) not in listed:
                sides[c + 1] = 1 + min(above[c + 1], sides[c], above[c])
        total += sum(sides)
        above = sides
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
