"""The row on each day of a best order."""

from collections.abc import Iterator

from ..ranges import cost_table, parse

WIDTH, MOST_DAYS, MOST_CASES = 48, 12, 3


def releases(walls: list[int]) -> Iterator[tuple[int, int, int]]:
    """Each cell in a best order, between the two empty cells that stop its news."""
    cost, waiting = cost_table(walls), [(0, len(walls) - 1)]
    for left, right in waiting:
        if choices := [(cost[left][i] + cost[i][right], i) for i in range(left + 1, right)]:
            first = min(choices)[1]
            yield walls[left], walls[first], walls[right]
            waiting += [(left, first), (first, right)]


def picture(p: int, cells: list[int]) -> list[str]:
    width, days = min(p, WIDTH), list(releases([0, *cells, p + 1]))
    lines: list[str] = []
    empty: list[int] = []
    for left, cell, right in days[:MOST_DAYS]:
        row = ["o"] * width
        for mark, marked in ("$", range(left + 1, right)), (".", empty), ("X", [cell]):
            for each in marked:
                row[(each - 1) * width // p] = mark
        lines.append(f"  {''.join(row)}  release {cell}, pay {right - left - 2}")
        empty.append(cell)
    if len(days) > MOST_DAYS:
        lines.append(f"  and {len(days) - MOST_DAYS} more")
    return [*lines, f"  answer {sum(right - left - 2 for left, _, right in days)}"]


def draw(query: str) -> str:
    cases = parse(query)
    parts = ["X is released, $ is paid, o hears nothing, and . is empty."]
    for number, (p, cells) in enumerate(cases[:MOST_CASES], 1):
        title = f"Case #{number}: P = {p}, Q = {len(cells)}" + ", drawn to scale" * (p > WIDTH)
        parts.append("\n".join([title, *picture(p, cells)]))
    if len(cases) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(cases)}.")
    return "\n\n".join(parts)
