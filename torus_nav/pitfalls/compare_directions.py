"""Pick the arc by comparing the directions. Wrong.

Mistake: "West" < "East" compares spellings and is never true, so the
         walk always goes ahead, however far that is.
Fails:   3 0 0 2 0
Cure:    compare the lengths, as in modular.py.
"""

import sys
from contextlib import suppress

Leg = tuple[str, int]  # a direction, and how many steps


def leg(n: int, start: int, target: int, ahead: str, back: str) -> Leg:
    arcs = (target - start) % n, (start - target) % n
    shorter = back < ahead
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
