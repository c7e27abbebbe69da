"""What counts as an input. Its size is the largest N.

The limit on tickets in all is not the original's, so it is not checked.
"""

import re
from collections.abc import Iterator
from itertools import islice

MOST_CASES, MOST_TICKETS = 100, 17_000


def count(words: Iterator[str], most: int, name: str) -> int:
    word = next(words, "")
    if not (re.fullmatch("[0-9]{1,9}", word) and 1 <= int(word) <= most):
        raise ValueError(f"expected {name} from 1 to {most:,}")
    return int(word)


def is_one_trip(sources: list[str], destinations: list[str]) -> bool:
    unused = dict(zip(sources, destinations, strict=True))
    starts = set(sources) - set(destinations)
    if len(starts) != 1:
        return False
    visited = {city := starts.pop()}
    while city in unused:
        visited.add(city := unused.pop(city))
    return len(visited) == len(sources) + 1


def validate(query: str) -> int:
    words, size = iter(query.split()), 0
    t = count(words, MOST_CASES, "T")
    for case in range(1, t + 1):
        n = count(words, MOST_TICKETS, f"N of case {case}")
        codes = list(islice(words, 2 * n))
        if len(codes) != 2 * n or not re.fullmatch("([A-Z]{3} )+", " ".join(codes) + " "):
            raise ValueError(f"case {case}: expected {2 * n} codes, each of three capitals")
        if not is_one_trip(codes[::2], codes[1::2]):
            raise ValueError(f"case {case}: expected one trip that visits no city twice")
        size = max(size, n)
    if next(words, ""):
        raise ValueError(f"expected nothing after case {t}")
    return size
