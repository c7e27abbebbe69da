"""Recurse, and leave Python's limit as it is. It crashes.

Mistake: each open group is a call, and Python allows about 1,000.
Fails:   the test subtask3_nesting_defeats_recursion: a RecursionError
Cure:    raise the limit, as in recursive_descent.py, or keep a stack of
         your own, as in multipliers.py.
"""

import re
import sys
from itertools import accumulate

SIDE = 10**9
STEPS = {"N": (0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)}


def net_move(program: str, at: int) -> tuple[int, int, int]:
    """Read from `at` to the end of its group: how far across and down, and where that end is."""
    across = down = 0
    while at < len(program) and program[at] != ")":
        if program[at] in STEPS:
            east, south = STEPS[program[at]]
        else:
            k = int(program[at])
            east, south, at = net_move(program, at + 2)
            east, south = k * east, k * south
        across, down = (across + east) % SIDE, (down + south) % SIDE
        at += 1
    return across, down, at


def solve(program: str) -> tuple[int, int]:
    across, down, _ = net_move(program, 0)
    return across + 1, down + 1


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
