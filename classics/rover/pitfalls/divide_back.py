"""Undo a group's multiplication by dividing. Wrong.

Mistake: once a product has been cut down to its remainder, dividing does
         not bring back the product before it.
Fails:   1
         9(9(9(9(9(9(9(9(9(9(S))))))))))E
Cure:    keep the earlier products, as in multipliers.py.
"""

import re
import sys
from itertools import accumulate

SIDE = 10**9
STEPS = {"N": (0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)}


def solve(program: str) -> tuple[int, int]:
    across = down = 0
    repeats, ks = 1, []
    for symbol in program:
        if symbol.isdigit():
            ks.append(int(symbol))
            repeats = repeats * int(symbol) % SIDE
        elif symbol == ")":
            repeats //= ks.pop()
        elif symbol in STEPS:
            east, south = STEPS[symbol]
            across += east * repeats
            down += south * repeats
    return across % SIDE + 1, down % SIDE + 1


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
