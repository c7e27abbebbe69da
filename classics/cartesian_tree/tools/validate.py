"""What counts as an input. Its size is N, which may go up to the published limit."""

import re

LONGEST, LARGEST = 10**6, 10**9


def validate(query: str) -> int:
    if re.search(r"[^0-9\s]|[0-9]{20}", query) or not query.strip():
        raise ValueError("expected whole numbers, with no sign and under 20 digits")
    lines = [line.split() for line in query.splitlines() if line.strip()]
    n = int(lines[0][0])
    if not 1 <= n <= LONGEST:
        raise ValueError(f"expected N from 1 to {LONGEST:,}, not {n}")
    if list(map(len, lines)) != [1, n]:
        raise ValueError(f"expected N on one line, and its {n} values on the next")
    values = set(map(int, lines[1]))
    if max(values) > LARGEST:
        raise ValueError(f"expected values up to 10^9, not {max(values)}")
    if len(values) < n:
        raise ValueError("expected distinct values")
    return n
