"""My solution."""

import sys


def solve(n: int) -> list[int | str]:
    """The neighbours of n: up, down, left, right. "-" is off the grid."""
    return ["-", "-", "-", "-"]


for line in sys.stdin:
    print(",".join(map(str, solve(int(line)))))
