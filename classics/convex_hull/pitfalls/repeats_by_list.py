"""Drop the repeated points by looking for each in a list. Too slow.

Mistake: `in` reads the whole list, so this step alone is O(N^2).
Fails:   the test subtask3_all_corners: no point is repeated.
Cure:    make a set of the points, as in monotone_chain.py.
"""

import sys

Point = tuple[int, int]


def cross(a: Point, b: Point, c: Point) -> int:
    """Positive if the way from a through b to c turns left, and 0 if they are in line."""
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def half(points: list[Point]) -> list[Point]:
    chain: list[Point] = []
    for point in points:
        while len(chain) >= 2 and cross(chain[-2], chain[-1], point) <= 0:
            chain.pop()
        chain.append(point)
    return chain[:-1]  # its last point starts the other half


def solve(points: list[Point]) -> list[Point]:
    distinct = []
    for point in points:
        if point not in distinct:
            distinct.append(point)
    points = sorted(distinct)
    if len(points) < 2:
        return points
    return half(points) + half(points[::-1])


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
