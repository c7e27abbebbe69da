"""What counts as an input. Its size is the most pieces in one wall."""

import re

MOST_CASES, LONGEST_SIDE, MOST_CELLS = 1000, 30, 100_000


def is_between(word: str, low: int, high: int) -> bool:
    return bool(re.fullmatch("[0-9]{1,9}", word)) and low <= int(word) <= high


def walls_of(query: str) -> list[list[str]]:
    lines = (" ".join(line.split()) for line in query.splitlines() if line.strip())
    if not is_between(t := next(lines, ""), 1, MOST_CASES):
        raise ValueError(f"expected a line with T, from 1 to {MOST_CASES:,}")
    walls = []
    for case in range(1, int(t) + 1):
        r, _, c = next(lines, "").partition(" ")
        if not (is_between(r, 1, LONGEST_SIDE) and is_between(c, 1, LONGEST_SIDE)):
            raise ValueError(f"case {case}: expected a line with R and C, from 1 to {LONGEST_SIDE}")
        walls.append([next(lines, "") for _ in range(int(r))])
        if not all(len(row) == int(c) and re.fullmatch("[A-Z]+", row) for row in walls[-1]):
            raise ValueError(f"case {case}: expected {r} lines of {c} capitals")
    if next(lines, ""):
        raise ValueError(f"expected the input to end after case {t}")
    return walls


def split_letter(wall: list[str]) -> str | None:
    """A letter whose cells are not all joined, if there is one."""
    left = {(r, c): letter for r, row in enumerate(wall) for c, letter in enumerate(row)}
    seen = set()
    while left:
        cell, letter = left.popitem()
        if letter in seen:
            return letter
        seen.add(letter)
        piece = [cell]
        for r, c in piece:
            for near in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
                if left.get(near) == letter:
                    del left[near]
                    piece.append(near)
    return None


def validate(query: str) -> int:
    walls = walls_of(query)
    if sum(len(wall) * len(wall[0]) for wall in walls) > MOST_CELLS:
        raise ValueError(f"expected at most {MOST_CELLS:,} cells in all")
    for case, wall in enumerate(walls, 1):
        if letter := split_letter(wall):
            raise ValueError(f"case {case}: expected the cells of {letter} to be joined")
    return max(len(set("".join(wall))) for wall in walls)
