"""Add the 1 before taking the remainder. Wrong.

Mistake: a remainder runs from 0 to 10^9 - 1, and a column from 1 to 10^9.
         The last column comes out as 0.
Fails:   1
         W
Cure:    count from 0 and add the 1 last, as in multipliers.py.
"""

import re
import sys
from itertools import accumulate

SIDE = 10**9
STEPS = {"N": (0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)}


def solve(program: str) -> tuple[int, int]:
    across = down = 0
    repeats = [1]
    for symbol in program:
        if symbol.isdigit():
            repeats.append(repeats[-1] * int(symbol) % SIDE)
        elif symbol == ")":
            repeats.pop()
        elif symbol in STEPS:
            east, south = STEPS[symbol]
            across += east * repeats[-1]
            down += south * repeats[-1]
    return (across + 1) % SIDE, (down + 1) % SIDE


def parse(text: str) -> list[str]:
    t, *programs = text.split() or ["0"]
    if not 0 < int(t) == len(programs):
        raise ValueError(f"T is {t}, and {len(programs)} follow")
    for number, program in enumerate(programs, 1):
        if re.sub(r"[NSEW)]|[2-9]\((?!\))", "", program):
            raise ValueError(f"case {number} has a command that is not N, S, E, W or k(P)")
        depths = list(accumulate((symbol == "(") - (symbol == ")") for symbol in program))
        if min(depths) < 0 or depths[-1] > 0:
            raise ValueError(f"case {number} has a bracket with no partner")
    return programs


def main() -> None:
    try:
        programs = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then T programs: {error}")
    for number, program in enumerate(programs, 1):
        print(f"Case #{number}:", *solve(program))


if __name__ == "__main__":
    main()
