"""The program as an outline, with how often each run of letters is carried out."""

import re

from ..multipliers import SIDE, parse, solve

MOST_LINES, MOST_LETTERS, MOST_CASES = 14, 16, 4


def outline(program: str) -> list[str]:
    parts = re.findall(r"[NSEW]+|\d\(|\)", program)
    lines, repeats = [], [1]
    for part in parts[:MOST_LINES]:
        if part == ")":
            repeats.pop()
        shown = part if len(part) <= MOST_LETTERS else part[: MOST_LETTERS - 3] + "..."
        line = "  " * len(repeats) + shown
        if part.endswith("("):
            repeats.append(repeats[-1] * int(part[0]) % SIDE)
        lines.append(f"{line:<24} x {repeats[-1]:,}" if part.isalpha() else line)
    return lines + [f"  and {len(parts) - MOST_LINES} more lines"] * (len(parts) > MOST_LINES)


def draw(query: str) -> str:
    programs, lines = parse(query), []
    for number, program in enumerate(programs[:MOST_CASES], 1):
        column, row = solve(program)
        lines += [f"Case #{number}: stops at column {column}, row {row}", *outline(program), ""]
    if len(programs) > MOST_CASES:
        lines.append(f"These are the first {MOST_CASES} cases of {len(programs)}.")
    return "\n".join([*lines, "x how often those letters run, modulo 10^9"])
