"""Fill a row at a time, keeping the best for each way to fill the last (bitmask DP).

Idea:  a row clashes only with the rows next to it. Write its students as the
       bits of a number, and a shift by one finds every clash at once.
Cost:  O(M F^2), for the F ways to fill a row. F is about 1.6^N.
Range: M, N <= 10.
"""

import sys


def solve(room: list[str]) -> int:
    masks = [mask for mask in range(1 << len(room[0])) if not mask & mask << 1]
    best = {0: 0}  # for each way to fill the last row, the most students so far
    for row in room:
        broken = sum(1 << c for c, sign in enumerate(row) if sign == "x")
        before, best = best, {}
        for mask in masks:
            if not mask & broken:
                beside = mask << 1 | mask >> 1
                totals = (total for last, total in before.items() if not last & beside)
                best[mask] = max(totals) + mask.bit_count()
    return max(best.values())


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
