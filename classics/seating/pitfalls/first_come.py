"""Give each seat the first free partner, and never change a pair. Wrong.

Mistake: no pair can be added at the end, yet other choices would make more.
Fails:   1
         3 3
         x.x
         x..
         .xx
Cure:    ask a seat's partner to find another, as in kuhn.py.
"""

import sys

Seat = tuple[int, int]


def clashes_of(seats: set[Seat]) -> dict[Seat, list[Seat]]:
    """For each seat in an even column, the seats that it clashes with."""
    return {
        (r, c): [(i, j) for i in (r, r - 1, r + 1) for j in (c + 1, c - 1) if (i, j) in seats]
        for r, c in sorted(seats)
        if c % 2 == 0
    }


def matching(clashes: dict[Seat, list[Seat]]) -> dict[Seat, Seat]:
    partner: dict[Seat, Seat] = {}  # of each odd seat that has one

    def augment(even: Seat, seen: set[Seat]) -> bool:
        for odd in clashes[even]:
            if odd not in seen:
                seen.add(odd)
                if odd not in partner:
                    partner[odd] = even
                    return True
        return False

    for even in clashes:
        augment(even, set())
    return partner


def solve(room: list[str]) -> int:
    seats = {(r, c) for r, row in enumerate(room) for c, sign in enumerate(row) if sign == "."}
    sys.setrecursionlimit(1000 + len(seats))
    return len(seats) - len(matching(clashes_of(seats)))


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
