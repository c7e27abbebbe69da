"""A best seating, with the clashing pairs that show that no seating is better."""

from ..hopcroft_karp import Seat, clashes_of, matching, parse

MOST_SHOWN = 3


def seated(seats: set[Seat], partner: dict[Seat, Seat]) -> set[Seat]:
    """König's construction: the even seats that an unpaired even seat can reach, by a clash and
    a pair in turn, and the odd seats that none can."""
    clashes = clashes_of(seats)
    evens = list(clashes.keys() - partner.values())
    odds: set[Seat] = set()
    for even in evens:
        for odd in set(clashes[even]) - odds:
            odds.add(odd)
            evens.append(partner[odd])
    return set(evens) | (seats - clashes.keys() - odds)


def picture(room: list[str]) -> list[str]:
    seats = {(r, c) for r, row in enumerate(room) for c, sign in enumerate(row) if sign == "."}
    partner = matching(clashes_of(seats))
    taken = seated(seats, partner)
    grid = [[" "] * (2 * len(room[0]) - 1) for _ in range(2 * len(room) - 1)]
    for r, row in enumerate(room):
        grid[2 * r][::2] = ["S" if (r, c) in taken else sign for c, sign in enumerate(row)]
    for (r, c), (i, j) in partner.items():
        stroke = "-" if r == i else "\\" if (r < i) == (c < j) else "/"
        grid[r + i][c + j] = stroke if grid[r + i][c + j] == " " else "×"
    title = f"seats {len(seats):,}, pairs {len(partner):,}, students {len(taken):,}"
    return [title, *("".join(line).rstrip() for line in grid)]


def draw(query: str) -> str:
    rooms = parse(query)
    lines = ["S is a student. Lines join pairs that clash: each pair must have an empty seat."]
    for case, room in enumerate(rooms[:MOST_SHOWN], 1):
        title, *rows = picture(room)
        lines += ["", f"Case #{case}: {title}", *rows]
    if len(rooms) > MOST_SHOWN:
        lines += ["", f"These are the first {MOST_SHOWN} of {len(rooms)} rooms."]
    return "\n".join(lines)
