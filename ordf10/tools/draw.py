"""The grid around a number, with its neighbours marked."""

from ..closed_form import number, position, solve

WIDTH = 78


def draw(query: str) -> str:
    n = int(query)
    row, column = position(n)
    room = len(str(number(row + 3, column + 3) + 3)) + 2
    reach = max(1, min(3, ((WIDTH - 8) // (room + 1) - 1) // 2))
    rows = range(max(0, row - reach), row + reach + 1)
    columns = range(max(0, column - reach), column + reach + 1)

    def cell(r: int, c: int) -> str:
        marks = {0: "[]", 1: "()"}.get(abs(r - row) + abs(c - column), "  ")
        return f"{marks[0]}{number(r, c)}{marks[1]}".rjust(room)

    # A line is an edge of the grid; dots mean that it goes on.
    left = "| " if columns[0] == 0 else "... "
    dots = " " * len(left) + " ".join(": ".rjust(room) for _ in columns)
    edge = ("+" if columns[0] == 0 else "-").ljust(len(dots) + 4, "-")
    wall = left[0] if columns[0] == 0 else " "
    picture = [
        edge if rows[0] == 0 else wall + dots[1:],
        *(left + " ".join(cell(r, c) for c in columns) + " ..." for r in rows),
        wall + dots[1:],
    ]
    answer = solve(n)
    sides = zip(("up", "down", "left", "right"), answer.split(","), strict=True)
    return "\n".join(
        [
            f"[{n}] is in row {row + 1}, column {column + 1}.",
            "",
            *(line.rstrip() for line in picture),
            "",
            *(f"{side:<7}{'off the grid' if near == '-' else near}" for side, near in sides),
            f"answer {answer}",
        ]
    )
