"""What counts as an input. Its size is the number of cells in the largest map."""

import re
from itertools import product

from ..flood_fill import Map, downhill, parse

MOST_CASES, LONGEST_SIDE, MOST_IN_ALL = 100, 100, 200_000
HIGHEST, MOST_BASINS = 9_999, 26


def sinks(altitudes: Map) -> int:
    cells = product(range(len(altitudes)), range(len(altitudes[0])))
    return sum(downhill(altitudes, cell) == cell for cell in cells)


def validate(query: str) -> int:
    if re.search(r"[^0-9\s]", query):
        raise ValueError("expected only whole numbers, with no sign")
    try:
        maps = parse(query)
    except ValueError as error:
        raise ValueError(f"expected T, then T cases of H, W and the altitudes: {error}") from None
    if len(maps) > MOST_CASES:
        raise ValueError("expected T from 1 to 100")
    for number, altitudes in enumerate(maps, 1):
        if max(len(altitudes), len(altitudes[0])) > LONGEST_SIDE:
            raise ValueError(f"case {number}: expected H and W from 1 to 100")
        if max(map(max, altitudes)) > HIGHEST:
            raise ValueError(f"case {number}: expected altitudes from 0 to 9,999")
        if (basins := sinks(altitudes)) > MOST_BASINS:
            raise ValueError(f"case {number}: expected at most 26 basins, and there are {basins}")
    cells = [len(altitudes) * len(altitudes[0]) for altitudes in maps]
    if sum(cells) > MOST_IN_ALL:
        raise ValueError("expected at most 200,000 cells in all")
    return max(cells)
