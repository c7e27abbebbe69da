"""Keep the destinations in a list. Too slow.

Mistake: `in` compares with every item of a list in turn, so finding the
         start costs O(N^2), though the rest uses a dict.
Fails:   the test subtask2_backwards_defeats_scans: the first flight comes last
Cure:    one word: a set, as in hash_map.py.
"""

import re
import sys
from collections.abc import Iterator
from itertools import islice, pairwise

Ticket = tuple[str, str]  # the source, and the destination


def solve(tickets: list[Ticket]) -> list[str]:
    city_after = dict(tickets)
    destinations = list(city_after.values())
    start = next(city for city in city_after if city not in destinations)
    route = [start]
    for _ in tickets:
        route.append(city_after[route[-1]])
    return route


def parse(text: str) -> Iterator[list[Ticket]]:
    words = iter(text.split())
    t = int(next(words, "0"))
    for case in range(1, t + 1):
        n = int(next(words, "0"))
        codes = list(islice(words, 2 * max(n, 0)))
        if not 0 < 2 * n == len(codes) or not re.fullmatch("([A-Z]{3} )+", " ".join(codes) + " "):
            raise ValueError(f"case {case} needs 2N codes, each of three capitals")
        sources, destinations = codes[::2], codes[1::2]
        if not len(set(sources)) == len(set(destinations)) == len(set(codes)) - 1 == n:
            raise ValueError(f"case {case} is not one trip that visits no city twice")
        yield list(zip(sources, destinations, strict=True))
    if t < 1 or next(words, ""):
        raise ValueError(f"T is {t}, which is not the number of cases")


def main() -> None:
    try:
        routes = [solve(tickets) for tickets in parse(sys.stdin.buffer.read().decode("utf-8-sig"))]
    except ValueError as error:
        sys.exit(f"expected T, then for each case N and N tickets: {error}")
    except KeyError as city:
        sys.exit(f"expected a ticket from {city}, as the trip has not used them all")
    for number, route in enumerate(routes, 1):
        print(f"Case #{number}:", " ".join(map("-".join, pairwise(route))))


if __name__ == "__main__":
    main()
