"""Try the neighbours clockwise, out of habit. Wrong.

Mistake: the order settles ties, and the statement has west before east.
Fails:   1
         1 3
         0 1 0
Cure:    north, west, east, south, as in flood_fill.py.
"""

import sys
from itertools import islice, product

Map = list[list[int]]
Cell = tuple[int, int]  # its row and its column


def downhill(altitudes: Map, cell: Cell) -> Cell:
    """Where the cell's rain goes next. In a sink, it stays."""
    row, column = best = cell
    lowest = altitudes[row][column]
    for r, c in (row - 1, column), (row, column + 1), (row + 1, column), (row, column - 1):
        if 0 <= r < len(altitudes) and 0 <= c < len(altitudes[0]) and altitudes[r][c] < lowest:
            best, lowest = (r, c), altitudes[r][c]
    return best


def flood(start: Cell, links: dict[Cell, list[Cell]], letter: dict[Cell, str]) -> None:
    """Give the start's letter to every cell that the links reach."""
    to_visit = [start]
    while to_visit:
        for other in links[to_visit.pop()]:
            if other not in letter:
                letter[other] = letter[start]
                to_visit.append(other)


def solve(altitudes: Map) -> list[list[str]]:
    rows, columns = range(len(altitudes)), range(len(altitudes[0]))
    cells = list(product(rows, columns))  # in reading order
    links: dict[Cell, list[Cell]] = {cell: [] for cell in cells}
    for cell in cells:
        lower = downhill(altitudes, cell)
        links[cell].append(lower)
        links[lower].append(cell)
    letter: dict[Cell, str] = {}
    basins = 0
    for cell in cells:
        if cell not in letter:
            letter[cell] = chr(ord("a") + basins)
            basins += 1
            flood(cell, links, letter)
    return [[letter[r, c] for c in columns] for r in rows]


def parse(text: str) -> list[Map]:
    numbers = map(int, text.split())
    t, maps = next(numbers, 0), []
    for number, h in enumerate(numbers, 1):
        w = next(numbers, 0)
        cells = list(islice(numbers, max(h * w, 0)))
        if min(h, w) < 1 or len(cells) < h * w:
            raise ValueError(f"case {number} is {h} by {w}, and {len(cells)} altitudes follow")
        maps.append([cells[i : i + w] for i in range(0, h * w, w)])
    if not 0 < t == len(maps):
        raise ValueError(f"T is {t}, and {len(maps)} follow")
    return maps


def main() -> None:
    try:
        maps = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then T cases of H, W and H rows of W altitudes: {error}")
    for number, altitudes in enumerate(maps, 1):
        print(f"Case #{number}:")
        for row in solve(altitudes):
            print(" ".join(row))


if __name__ == "__main__":
    main()
