"""Try every order of the pieces.

Idea:  the statement, word for word: an order works if no cell goes in before
       the cell below it.
Cost:  O(K! R C K).
Range: K <= 5.
"""

import sys
from itertools import pairwise, permutations
from string import ascii_uppercase as CAPITALS


def solve(wall: list[str]) -> str | None:
    def works(order: tuple[str, ...]) -> bool:
        return all(
            order.index(lower) <= order.index(upper)
            for column in zip(*wall, strict=True)
            for upper, lower in pairwise(column)
        )

    for order in permutations(sorted(set("".join(wall)))):
        if works(order):
            return "".join(order)
    return None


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
