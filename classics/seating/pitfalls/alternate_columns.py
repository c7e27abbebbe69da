"""Fill the even columns or the odd ones, whichever have more seats. Wrong.

Mistake: both are allowed, but with broken seats the best may use even columns
         in one part of the room and odd ones in another.
Fails:   1
         1 4
         .xx.
Cure:    take the most clashing pairs from all the seats, as in kuhn.py.
"""

import sys


def solve(room: list[str]) -> int:
    return max(sum(row[first::2].count(".") for row in room) for first in (0, 1))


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
