"""Write the program out in full, and take every step (simulation).

Idea:  the first `)` closes a group with only letters in it. Replace that
       group by k copies of its letters, until no group is left.
Cost:  O(9^(L/3)) per case: three more characters can mean nine times
       the steps.
Range: L <= 16.
"""

import re
import sys
from itertools import accumulate

SIDE = 10**9
STEPS = {"N": (0, -1), "S": (0, 1), "E": (1, 0), "W": (-1, 0)}


def expanded(program: str) -> str:
    while ")" in program:
        right = program.index(")")
        left = program.rindex("(", 0, right)
        letters = int(program[left - 1]) * program[left + 1 : right]
        program = program[: left - 1] + letters + program[right + 1 :]
    return program


def solve(program: str) -> tuple[int, int]:
    across = down = 0
    for letter in expanded(program):
        east, south = STEPS[letter]
        across += east
        down += south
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
