"""The trip as a staircase, with each ticket's place in the pile."""

from itertools import pairwise

from ..hash_map import Ticket, parse, solve

MOST_FLIGHTS, MOST_CASES = 8, 5


def picture(tickets: list[Ticket]) -> list[str]:
    route, lines = solve(tickets), []
    for step, flight in enumerate(pairwise(route[: MOST_FLIGHTS + 1])):
        label = f"ticket {tickets.index(flight) + 1:,}"
        lines.append(f"  {label:<15}{' ' * 6 * step}{' > '.join(flight)}")
    if len(tickets) > MOST_FLIGHTS:
        lines.append(f"  and {len(tickets) - MOST_FLIGHTS:,} more")
    return [*lines, f"  No ticket lands at {route[0]}, and none leaves {route[-1]}."]


def draw(query: str) -> str:
    piles, parts = list(parse(query)), []
    for number, tickets in enumerate(piles[:MOST_CASES], 1):
        parts.append("\n".join([f"Case #{number}: N = {len(tickets):,}", *picture(tickets)]))
    if len(piles) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(piles)}.")
    return "\n\n".join(parts)
