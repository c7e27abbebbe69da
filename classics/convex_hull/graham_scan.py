"""Sort the points by angle around one corner, and go round once (the Graham scan).

Idea:  in that order the hull turns only left. So before adding a point, pop
       each corner at which it would not.
Cost:  O(N log N), with a Python call for each comparison.
Range: N <= 50,000, for the time limit.
"""

import sys
from functools import cmp_to_key

Point = tuple[int, int]


def cross(a: Point, b: Point, c: Point) -> int:
    """Positive if the way from a through b to c turns left, and 0 if they are in line."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def solve(points: list[Point]) -> list[Point]:
    def by_angle(a: Point, b: Point) -> int:
        return -cross(pivot, a, b)

    if not points:
        return []
    pivot, *others = sorted(set(points))
    others.sort(key=cmp_to_key(by_angle))  # the sort is stable, so ties stay nearest first
    corners = [pivot]
    for point in others:
        while len(corners) >= 2 and cross(corners[-2], corners[-1], point) <= 0:
            corners.pop()
        corners.append(point)
    return corners


def parse(text: str) -> list[list[Point]]:
    t, *numbers = map(int, text.split())
    cases: list[list[Point]] = []
    at = 0
    while at < len(numbers):
        n = numbers[at]
        start, at = at + 1, at + 1 + 2 * n
        if not start <= at <= len(numbers):
            raise ValueError(f"case {len(cases) + 1} does not have {n} points")
        cases.append([(numbers[i], numbers[i + 1]) for i in range(start, at, 2)])
    if not 0 < t == len(cases):
        raise ValueError(f"T is {t}, and {len(cases)} cases follow")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then for each case N and N points x y: {error}")
    for corners in map(solve, cases):
        print("\n".join([str(len(corners)), *(f"{x} {y}" for x, y in corners)]))


if __name__ == "__main__":
    main()
