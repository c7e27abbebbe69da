"""From each corner, look for the next (gift wrapping, or the Jarvis march).

Idea:  seen from a corner, the next is the point farthest round to the right.
       Of several in line, it is the most distant.
Cost:  O(N H), for H corners.
Range: N <= 1,000.
"""

import sys

Point = tuple[int, int]


def cross(a: Point, b: Point, c: Point) -> int:
    """Positive if the way from a through b to c turns left, and 0 if they are in line."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def solve(points: list[Point]) -> list[Point]:
    def after(corner: Point) -> Point:
        best = corner
        for point in points:
            turn = cross(corner, best, point)
            if turn < 0 or (turn == 0 and min(corner, point) <= best <= max(corner, point)):
                best = point
        return best

    if not points:
        return []
    corners = [min(points)]
    while (corner := after(corners[-1])) != corners[0]:
        corners.append(corner)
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
