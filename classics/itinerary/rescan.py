"""Leaf through the whole pile for each flight (linear search).

Idea:  the trip starts at the one city where no ticket lands. From each
       city, look for the ticket that leaves it, as you would by hand.
Cost:  O(N^2) per case: N searches through N tickets.
Range: N <= 100.
"""

import re
import sys
from collections.abc import Iterator
from itertools import islice, pairwise

Ticket = tuple[str, str]  # the source, and the destination


def first_city(tickets: list[Ticket]) -> str:
    destinations = [destination for _, destination in tickets]
    return next(source for source, _ in tickets if source not in destinations)


def city_after(city: str, tickets: list[Ticket]) -> str:
    for source, destination in tickets:
        if source == city:
            return destination
    raise KeyError(city)


def solve(tickets: list[Ticket]) -> list[str]:
    route = [first_city(tickets)]
    for _ in tickets:
        route.append(city_after(route[-1], tickets))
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
