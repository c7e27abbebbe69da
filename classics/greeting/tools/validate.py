"""What counts as an input. Its size is the length of the longest line.

The lengths may add up to any total, as they do in the published data.
"""

import re

MOST_CASES, LONGEST = 100, 500


def validate(query: str) -> int:
    t, *lines = [line for line in query.splitlines() if line.strip()] or [""]
    if not re.fullmatch("[0-9]{1,3}", t.strip()) or not 1 <= int(t) <= MOST_CASES:
        raise ValueError("expected T from 1 to 100, on a line of its own")
    if len(lines) != int(t):
        raise ValueError(f"expected {int(t)} lines after T, not {len(lines)}")
    for case, line in enumerate(lines, 1):
        if not re.fullmatch("[a-z ]+", line) or len(line) > LONGEST:
            raise ValueError(f"case {case}: expected 1 to 500 small letters and spaces")
        if line != line.strip():
            raise ValueError(f"case {case}: expected no space at either end")
    return max(map(len, lines))
