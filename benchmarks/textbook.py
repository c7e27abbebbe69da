"""The baseline for mirror.py: a position, four look-ups and a print per line."""

import sys
from math import isqrt


def position(n: int) -> tuple[int, int]:
    side = isqrt(n - 1) + 1
    along = n - (side - 1) ** 2
    row, column = (along, side) if along <= side else (side, 2 * side - along)
    return (row, column) if side % 2 else (column, row)


def look_up(row: int, column: int) -> str:
    if row < 1 or column < 1:
        return "-"
    side = max(row, column)
    if side % 2 == 0:
        row, column = column, row
    return str((side - 1) ** 2 + (row if column == side else 2 * side - column))


def main() -> None:
    for line in sys.stdin:
        r, c = position(int(line))
        print(
            ",".join((look_up(r - 1, c), look_up(r + 1, c), look_up(r, c - 1), look_up(r, c + 1)))
        )


if __name__ == "__main__":
    main()
