"""Use a remainder that keeps the sign, as C++ does. Wrong.

Mistake: there, -1 % 2 is -1, so one arc is negative and looks shorter.
Fails:   2 0 0 1 0
Cure:    (r % n + n) % n. Python's own %, in modular.py, needs none.
"""

import sys
from contextlib import suppress

Leg = tuple[str, int]  # a direction, and how many steps


def remainder(r: int, n: int) -> int:
    return r % n if r >= 0 else -(-r % n)


def leg(n: int, start: int, target: int, ahead: str, back: str) -> Leg:
    arcs = remainder(target - start, n), remainder(start - target, n)
    shorter = arcs[1] < arcs[0]  # False on a tie: go ahead
    return (ahead, back)[shorter], arcs[shorter]


def solve(n: int, x1: int, y1: int, x2: int, y2: int) -> list[Leg]:
    return [
        leg(n, x1, x2, "East", "West"),
        leg(n, y1, y2, "North", "South"),
    ]


def parse(query: str) -> list[int]:
    words = query.split()
    # Python reads and writes no more than 4300 digits.
    if len(words) != 5 or not "".join(words).isdecimal() or max(map(len, words)) >= 4300:
        raise ValueError(f"expected five whole numbers n x1 y1 x2 y2, got {query[:40]!a}")
    n, *coordinates = numbers = list(map(int, words))
    if max(coordinates) >= n:
        raise ValueError(f"expected n from 1 up and coordinates below n, got {query[:40]!a}")
    return numbers


def main() -> None:
    with (
        open(0, encoding="utf-8-sig", errors="replace") as lines,
        open(1, "w", buffering=1 if lines.isatty() else -1) as out,
    ):
        for line_number, line in enumerate(lines, 1):
            try:
                if query := line.strip():
                    legs = [f"{way} {steps}" for way, steps in solve(*parse(query)) if steps]
                    out.write((" ".join(legs) or "-") + "\n")
            except ValueError as error:
                sys.exit(f"line {line_number}: {error}")


if __name__ == "__main__":
    with suppress(BrokenPipeError):  # as after `| head -1`
        main()
