"""What counts as an input. Its size is the largest Q, or P / 100 rounded up if that is more.

The Qs may add up to more than our 500, as in the published data. That sum is then the size.
"""

import re
from math import ceil

from ..ranges import parse

MOST_CASES, MOST_RELEASES, MOST_CELLS = 100, 100, 10_000
CELLS_PER_SIZE, TOTAL_RELEASES = MOST_CELLS // MOST_RELEASES, 500


def validate(query: str) -> int:
    if not all(re.fullmatch("[0-9]{1,9}", word) for word in query.split()):
        raise ValueError("expected whole numbers, with no sign and under 10 digits")
    try:
        cases = parse(query)
    except ValueError as error:
        raise ValueError(f"expected T, then for each case P, Q and Q cells: {error}") from None
    if len(cases) > MOST_CASES:
        raise ValueError("expected T from 1 to 100")
    for case, (p, cells) in enumerate(cases, 1):
        if p > MOST_CELLS or len(cells) > MOST_RELEASES:
            raise ValueError(f"case {case}: expected P up to 10,000, and Q up to 100")
    if (total := sum(len(cells) for _, cells in cases)) > TOTAL_RELEASES:
        return total
    return max(max(len(cells), ceil(p / CELLS_PER_SIZE)) for p, cells in cases)
