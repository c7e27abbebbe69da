"""Try each seat both empty and taken (backtracking).

Idea:  the statement, word for word. To take a seat rules out those that clash
       with it.
Cost:  O(2^(M N)).
Range: M, N <= 4.
"""

import sys


def most(seats: list[tuple[int, int]]) -> int:
    if not seats:
        return 0
    (r, c), *others = seats
    allowed = [(i, j) for i, j in others if abs(j - c) != 1 or abs(i - r) > 1]
    return max(most(others), 1 + most(allowed))


def solve(room: list[str]) -> int:
    return most([(r, c) for r, row in enumerate(room) for c, sign in enumerate(row) if sign == "."])


def parse(text: str) -> list[list[str]]:
    words, rooms = iter(text.split()), []
    for number in range(1, int(next(words, "0")) + 1):
        m, n = int(next(words, "0")), int(next(words, "0"))
        room = [row for _, row in zip(range(m), words, strict=False)]
        if not 0 < m == len(room) or any(len(row) != n or row.strip(".x") for row in room):
            raise ValueError(f"case {number} is not {m} rows of {n}")
        rooms.append(room)
    if not rooms or next(words, None):
        raise ValueError("T is not the number of rooms")
    return rooms


def main() -> None:
    try:
        rooms = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then for each room M, N and M rows of N signs, . or x: {error}")
    for number, room in enumerate(rooms, 1):
        print(f"Case #{number}: {solve(room)}")


if __name__ == "__main__":
    main()
