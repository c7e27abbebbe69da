"""Lay any piece that waits for nothing (Kahn's topological sort).

Idea:  count the pieces that each one rests on. Laying a piece takes one off
       the count of each piece on top of it, and a count of 0 means ready.
Cost:  O(R C).
Range: any K.
"""

import sys
from itertools import pairwise
from string import ascii_uppercase as CAPITALS


def solve(wall: list[str]) -> str | None:
    pieces = sorted(set("".join(wall)))
    on_top: dict[str, list[str]] = {piece: [] for piece in pieces}
    waits_for = dict.fromkeys(pieces, 0)
    for column in zip(*wall, strict=True):
        for upper, lower in pairwise(column):
            if upper != lower and upper not in on_top[lower]:
                on_top[lower].append(upper)
                waits_for[upper] += 1

    order = ""
    ready = [piece for piece in pieces if waits_for[piece] == 0]
    while ready:
        piece = ready.pop()
        order += piece
        for upper in on_top[piece]:
            waits_for[upper] -= 1
            if waits_for[upper] == 0:
                ready.append(upper)
    return order if len(order) == len(pieces) else None


def parse(text: str) -> list[list[str]]:
    words, walls = iter(text.split()), []
    for number in range(1, int(next(words, "0")) + 1):
        r, c = int(next(words, "0")), int(next(words, "0"))
        wall = [row for _, row in zip(range(r), words, strict=False)]
        if not 0 < r == len(wall) or any(len(row) != c or row.strip(CAPITALS) for row in wall):
            raise ValueError(f"case {number} is not {r} rows of {c}")
        walls.append(wall)
    if not walls or next(words, None):
        raise ValueError("T is not the number of walls")
    return walls


def main() -> None:
    try:
        walls = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then for each wall R, C and R rows of C capitals: {error}")
    for number, wall in enumerate(walls, 1):
        print(f"Case #{number}: {solve(wall) or -1}")


if __name__ == "__main__":
    main()
