"""Take the shorter of two arcs (modular arithmetic).

Idea:  each axis is a ring, and two points cut a ring into two arcs.
       A comparison is 0 or 1, so it can index the pair.
Cost:  O(1) per query.
Range: any n >= 1.
"""

import sys

Leg = tuple[str, int]  # a direction, and how many steps

EXPECTED = "five whole numbers n x1 y1 x2 y2, with coordinates below n"


def leg(n: int, start: int, target: int, ahead: str, back: str) -> Leg:
    arcs = (target - start) % n, (start - target) % n
    shorter = arcs[1] < arcs[0]  # False on a tie: go ahead
    return (ahead, back)[shorter], arcs[shorter]


def solve(n: int, x1: int, y1: int, x2: int, y2: int) -> list[Leg]:
    return [
        leg(n, x1, x2, "East", "West"),
        leg(n, y1, y2, "North", "South"),
    ]


def parse(query: str) -> list[int]:
    n, x1, y1, x2, y2 = map(int, query.split())
    if not all(map(str.isdecimal, query.split())) or max(x1, y1, x2, y2) >= n:
        raise ValueError(f"expected {EXPECTED}")
    return [n, x1, y1, x2, y2]


def main() -> None:
    with open(0, encoding="utf-8-sig", errors="replace") as lines, open(1, "w") as out:
        out.reconfigure(line_buffering=lines.isatty())  # answer a typed line at once
        for line_number, line in enumerate(lines, 1):
            if line.isspace():
                continue
            try:
                legs = [f"{way} {steps}" for way, steps in solve(*parse(line)) if steps]
                print(" ".join(legs) or "-", file=out)
            except ValueError:
                sys.exit(f"line {line_number}: expected {EXPECTED}, got {line.strip()[:40]!a}")


if __name__ == "__main__":
    try:
        main()
    except (KeyboardInterrupt, OSError) as error:  # Ctrl-C, a full disk, or `| head -1`
        sys.exit(0 if isinstance(error, BrokenPipeError) else f"stopped by {error!r}")
