"""Answers worked out without the scripts, by methods that none of them uses."""

from bisect import bisect_left
from functools import cache
from itertools import count


def hook_cell(side, index):
    """Where the index-th cell of the hook that completes a side by side square lies."""
    edge = side - 1
    row, column = (index, edge) if index < side else (edge, 2 * edge - index)
    return (row, column) if side % 2 else (column, row)


@cache
def paper_grid(side):
    """Number a square of paper, hook by hook. Returns {cell: number} and its inverse."""
    cells = [hook_cell(k, i) for k in range(1, side + 1) for i in range(2 * k - 1)]
    return {cell: n for n, cell in enumerate(cells, 1)}, dict(enumerate(cells, 1))


def look_around(cell, number_at):
    row, column = cell
    around = (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)
    return ",".join("-" if min(near) < 0 else str(number_at(near)) for near in around)


def neighbours_on_paper(n, side=102):
    numbers, cells = paper_grid(side)
    return look_around(cells[n], numbers.__getitem__)


def neighbours_by_bisection(n):
    def number_at(cell):
        side = max(cell) + 1
        [index] = {i for i in (min(cell), 2 * side - 2 - min(cell)) if hook_cell(side, i) == cell}
        return (side - 1) ** 2 + 1 + index

    side = bisect_left(range(2 * 10**9), n, key=lambda k: k * k)
    return look_around(hook_cell(side, n - (side - 1) ** 2 - 1), number_at)


def offset_by_trial(n, start, target):
    """Try 0, +1, -1, +2, -2, ... steps until one arrives."""
    return next(d for k in count() for d in (k, -k) if (start + d) % n == target)


def offset_by_tiling(n, start, target):
    """Lay copies of the map side by side, and head for the nearest copy of the target."""
    return min((copy - start for copy in (target + n, target, target - n)), key=abs)


def walk(query, offset):
    n, x1, y1, x2, y2 = map(int, query.split())
    axes = (offset(n, x1, x2), "East", "West"), (offset(n, y1, y2), "North", "South")
    return " ".join(f"{plus if d > 0 else minus} {abs(d)}" for d, plus, minus in axes if d) or "-"
