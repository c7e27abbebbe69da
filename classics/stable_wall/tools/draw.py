"""Each wall with the joints between its pieces, and what each piece rests on."""

from itertools import pairwise
from textwrap import wrap

from ..kahn import solve
from .validate import walls_of

MOST_SHOWN = 3
JOINTS = " ╵╷│╴┘┐┤╶└┌├─┴┬┼"  # by the lines that meet: 1 up, 2 down, 4 left, 8 right


def outlined(wall: list[str]) -> list[str]:
    rows, columns = len(wall), len(wall[0])
    letters = {(r, c): letter for r, row in enumerate(wall) for c, letter in enumerate(row)}
    lines = []
    for r in range(rows + 1):
        joints = cells = ""
        for c in range(columns + 1):
            nw, ne, sw, se = map(letters.get, [(r - 1, c - 1), (r - 1, c), (r, c - 1), (r, c)])
            joints += JOINTS[(nw != ne) + 2 * (sw != se) + 4 * (nw != sw) + 8 * (ne != se)]
            joints += "─" if ne != se else " "
            cells += ("│" if sw != se else " ") + (se or " ")
        lines += [joints, cells]
    return [line.rstrip() for line in lines[:-1]]


def draw(query: str) -> str:
    walls, lines = walls_of(query), []
    for case, wall in enumerate(walls[:MOST_SHOWN], 1):
        order = solve(wall)
        pairs = {pair for column in zip(*wall, strict=True) for pair in pairwise(column)}
        supports = {
            piece: sorted(lower for upper, lower in pairs if upper == piece != lower)
            for piece in order or sorted(set("".join(wall)))
        }
        rests = [f"{piece}_on_{'+'.join(lower)}" for piece, lower in supports.items() if lower]
        legend = wrap(", ".join(rests) or "No piece rests on another.", 78)
        lines += [f"Case #{case}: {order or '-1, as some pieces rest on each other in a cycle'}"]
        lines += [*outlined(wall), *(line.replace("_", " ") for line in legend), ""]
    if len(walls) > MOST_SHOWN:
        lines.append(f"These are the first {MOST_SHOWN} of {len(walls):,} walls.")
    return "\n".join(lines).rstrip()
