"""Before a piece, lay all that it rests on (topological sort by depth-first search).

Idea:  a piece is begun, then its supports are laid, and then it is laid. To
       meet a piece that is begun but not laid is to have gone round a cycle.
Cost:  O(R C).
Range: any K. The recursion is only K deep.
"""

import sys
from itertools import pairwise
from string import ascii_uppercase as CAPITALS


def solve(wall: list[str]) -> str | None:
    rests_on: dict[str, set[str]] = {piece: set() for piece in sorted(set("".join(wall)))}
    for column in zip(*wall, strict=True):
        for upper, lower in pairwise(column):
            if upper != lower:
                rests_on[upper].add(lower)

    begun = set()
    laid: list[str] = []

    def lay(piece: str) -> bool:
        if piece in begun:
            return piece in laid
        begun.add(piece)
        if not all(lay(lower) for lower in sorted(rests_on[piece])):
            return False
        laid.append(piece)
        return True

    return "".join(laid) if all(lay(piece) for piece in rests_on) else None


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
