"""The wires from tower to tower, bent so that each crossing is an X of its own."""

from ..merge_sort import Wire, parse, solve

CASES, WIRES = 2, 10


def diagram(wires: list[Wire]) -> list[str]:
    """Wire i is on row 2 i, from the top. Neighbours swap, in turns, until the ends are sorted."""
    wires = sorted(wires, reverse=True)
    ends = [b for _, b in wires]
    margin = len(str(wires[0][0]))
    rows = [row for a, _ in wires for row in (f"{a:>{margin}} |-", f"{'':>{margin}} | ")][:-1]
    for turn in range(len(wires)):
        column = ["-----", "     "] * len(wires)
        for i in range(turn % 2, len(wires) - 1, 2):
            if ends[i] < ends[i + 1]:
                ends[i], ends[i + 1] = ends[i + 1], ends[i]
                column[2 * i : 2 * i + 3] = "-\\ /-", "  X  ", "-/ \\-"
        rows = [row + part for row, part in zip(rows, column, strict=False)]
    return [row + (" |" if i % 2 else f"-| {ends[i // 2]}") for i, row in enumerate(rows)]


def draw(query: str) -> str:
    cases, lines = parse(query), []
    for number, wires in enumerate(cases[:CASES], 1):
        part = f" These are the {WIRES} that start lowest." if wires[WIRES:] else ""
        title = f"Case #{number}: N {len(wires)}, crossings {solve(wires)}.{part}"
        lines += [title, "", *diagram(sorted(wires)[:WIRES]), ""]
    more = [f"... {len(cases) - CASES} more"] if cases[CASES:] else []
    return "\n".join(lines + more).rstrip()
