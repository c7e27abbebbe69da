"""What counts as an input. Its size is the largest M."""

import re

from ..depth_first import parse

MOST_CASES, MOST_PAIRS, MOST_IN_ALL, LONGEST_NAME = 100, 50_000, 100_000, 30
NAME = re.compile(rf"[A-Za-z_]{{1,{LONGEST_NAME}}}")


def validate(query: str) -> int:
    try:
        cases = parse(query)
    except ValueError as error:
        raise ValueError(f"expected T, then T cases of M and M pairs of names: {error}") from None
    if len(cases) > MOST_CASES:
        raise ValueError("expected T from 1 to 100")
    for number, pairs in enumerate(cases, 1):
        if len(pairs) > MOST_PAIRS:
            raise ValueError(f"case {number}: expected M from 1 to 50,000")
        if not all(NAME.fullmatch(a) and NAME.fullmatch(b) for a, b in pairs):
            raise ValueError(f"case {number}: expected names of 1 to 30 letters or _")
        if any(a == b for a, b in pairs):
            raise ValueError(f"case {number}: expected two different names in each pair")
        if len({(a, b) if a < b else (b, a) for a, b in pairs}) < len(pairs):
            raise ValueError(f"case {number}: expected no pair twice, in either order")
    if sum(map(len, cases)) > MOST_IN_ALL:
        raise ValueError("expected at most 100,000 pairs in all")
    return max(map(len, cases))
