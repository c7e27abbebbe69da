"""The first few cases, with their corners and the band between them."""

from textwrap import shorten

from ..monotone_chain import Point, parse, solve

MOST_SHOWN, COLUMNS, ROWS = 3, 60, 20


def plot(points: list[Point], corners: list[Point]) -> list[str]:
    xs, ys = [x for x, _ in points], [y for _, y in points]
    left, top = min(xs), max(ys)
    wide, tall = max(xs) - left, top - min(ys)
    width, height = min(4 * wide, COLUMNS), min(2 * tall, ROWS)

    def cell(point: Point) -> Point:
        x, y = point
        return round((top - y) * height / (tall or 1)), round((x - left) * width / (wide or 1))

    grid = [[" "] * (width + 1) for _ in range(height + 1)]
    ends = list(map(cell, corners))
    for (r1, c1), (r2, c2) in zip(ends, ends[1:] + ends[:1], strict=True):
        steps = max(abs(r2 - r1), abs(c2 - c1))
        for i in range(steps):
            grid[round(r1 + (r2 - r1) * i / steps)][round(c1 + (c2 - c1) * i / steps)] = "·"
    for mark, marked in ("o", points), ("#", corners):
        for r, c in map(cell, marked):
            grid[r][c] = mark
    labels = {height: str(min(ys)), 0: str(top)}
    margin = max(map(len, labels.values()))
    lines = [f"{labels.get(r, ''):>{margin}} | {''.join(row)}" for r, row in enumerate(grid)]
    axis = f"{left} {max(xs):>{max(0, width - len(str(left)))}}" if wide else str(left)
    return [*lines, f"{'':{margin}} +{'-' * (width + 2)}", f"{'':{margin}}   {axis}"]


def draw(query: str) -> str:
    cases, lines = parse(query), ["# is a corner, and o is any other point."]
    for case, points in enumerate(cases[:MOST_SHOWN], 1):
        corners = solve(points)
        lines += ["", f"Case {case}: the corners are {len(corners):,} of {len(points):,} points."]
        if points:
            order = " ".join(f"({x},{y})" for x, y in corners[:20])
            lines += [*plot(points, corners), shorten(order, 78, placeholder=" ...")]
    if len(cases) > MOST_SHOWN:
        lines += ["", f"These are the first {MOST_SHOWN} of {len(cases):,} cases."]
    return "\n".join(line.rstrip() for line in lines)
