"""Try every pair of points as a side.

Idea:  the band runs from a to b if every point is on the left of that line,
       or else on the side itself.
Cost:  O(N^3).
Range: N <= 50.
"""

import sys
from itertools import permutations

Point = tuple[int, int]


def cross(a: Point, b: Point, c: Point) -> int:
    """Positive if the way from a through b to c turns left, and 0 if they are in line."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def solve(points: list[Point]) -> list[Point]:
    def allows(a: Point, b: Point, point: Point) -> bool:
        turn = cross(a, b, point)
        return turn > 0 or (turn == 0 and min(a, b) <= point <= max(a, b))

    points = sorted(set(points))
    if len(points) < 2:
        return points
    after = {a: b for a, b in permutations(points, 2) if all(allows(a, b, p) for p in points)}
    corners = [points[0]]
    while after[corners[-1]] != corners[0]:
        corners.append(after[corners[-1]])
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
