"""What counts as an input. T and the sum of N may go up to the published limits.

Its size is the larger of the two.
"""

import re
from itertools import islice

MOST_CASES, MOST_POINTS, LARGEST = 100_000, 500_000, 10**9

Point = tuple[int, int]


def lists_of(lines: list[str]) -> list[list[Point]]:
    """Lists of points, each under a line with its count, as in both the input and the output."""
    rest = (" ".join(line.split()) for line in lines if line.strip())
    cases: list[list[Point]] = []
    for count in rest:
        case, points = len(cases) + 1, []
        if not re.fullmatch("[0-9]{1,9}", count):
            raise ValueError(f"case {case}: expected a line with a count, not {count[:30]!r}")
        for line in islice(rest, int(count)):
            if not (found := re.fullmatch("(-?[0-9]{1,20}) (-?[0-9]{1,20})", line)):
                raise ValueError(f"case {case}: expected two whole numbers, not {line[:30]!r}")
            points.append((int(found[1]), int(found[2])))
        if len(points) < int(count):
            raise ValueError(f"case {case}: expected {count} points, not {len(points)}")
        cases.append(points)
    return cases


def validate(query: str) -> int:
    t, *lines = query.strip().splitlines() or [""]
    if not (re.fullmatch("[0-9]{1,9}", t.strip()) and 1 <= int(t) <= MOST_CASES):
        raise ValueError(f"expected a line with T, from 1 to {MOST_CASES:,}")
    cases = lists_of(lines)
    if len(cases) != int(t):
        raise ValueError(f"expected {int(t)} cases, not {len(cases)}")
    if (total := sum(map(len, cases))) > MOST_POINTS:
        raise ValueError(f"expected at most {MOST_POINTS:,} points in all, not {total:,}")
    for case, points in enumerate(cases, 1):
        if any(abs(x) > LARGEST or abs(y) > LARGEST for x, y in points):
            raise ValueError(f"case {case}: expected x and y from -10^9 to 10^9")
    return max(len(cases), total)
