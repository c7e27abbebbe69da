"""The field, with the side of the largest free square that ends at each cell."""

from itertools import product

from ..largest_square import Cell, parse

MOST_CASES, MOST_ROWS, MOST_COLUMNS = 3, 16, 24


def picture(rows: int, columns: int, rocks: set[Cell]) -> list[str]:
    height, width = min(rows, MOST_ROWS), min(columns, MOST_COLUMNS)
    sides: dict[Cell, int] = {}
    for r, c in product(range(height), range(width)):
        if (r, c) not in rocks:
            before = (r - 1, c), (r, c - 1), (r - 1, c - 1)
            sides[r, c] = 1 + min(sides.get(cell, 0) for cell in before)
    lines = [f"{rows} x {columns}; # is a rock, and a number counts the squares that end there"]
    lines += [" ".join(f"{sides.get((r, c), '#'):>2}" for c in range(width)) for r in range(height)]
    if (height, width) != (rows, columns):
        return [*lines, f"This is the top left {height} x {width}."]
    return [*lines, f"answer {sum(sides.values())}"]


def draw(query: str) -> str:
    cases = parse(query)
    parts = [
        f"Case #{number}: " + "\n  ".join(picture(*case))
        for number, case in enumerate(cases[:MOST_CASES], 1)
    ]
    if len(cases) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(cases)}.")
    return "\n\n".join(parts)
