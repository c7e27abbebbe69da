"""My solution."""

import sys


def solve(n: int, x1: int, y1: int, x2: int, y2: int) -> list[tuple[str, int]]:
    """A shortest walk, such as [("West", 2), ("North", 1)]."""
    return []


for line in sys.stdin:
    walk = solve(*map(int, line.split()))
    print(" ".join(f"{direction} {count}" for direction, count in walk) or "-")
