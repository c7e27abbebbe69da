"""What counts as an input. N and Q may go up to the published limit.

Its size is the larger of the two. Sizes start at 1, so that is the size of the least inputs, in
which neither is above 2.
"""

import re

MOST = 500_000


def validate(query: str) -> int:
    if re.search(r"[^0-9\s]|[0-9]{20}", query):
        raise ValueError("expected whole numbers, with no sign and under 20 digits")
    widths = [len(line.split()) for line in query.splitlines() if line.strip()]
    if widths[:1] != [2]:
        raise ValueError("expected a line with N and Q")
    n, q, *numbers = map(int, query.split())
    if not (2 <= n <= MOST and 1 <= q <= MOST):
        raise ValueError(f"expected N from 2 and Q from 1, both up to {MOST:,}, not {n} and {q}")
    if widths != [2, n - 1] + [2] * q:
        raise ValueError(f"expected a line with {n - 1} parents, then {q} lines u v")
    for child, parent in enumerate(numbers[: n - 1], 1):
        if parent >= child:
            raise ValueError(f"expected the parent of {child} to be less than it, not {parent}")
    for u, v in zip(numbers[n - 1 :: 2], numbers[n::2], strict=True):
        if not u < v < n:
            raise ValueError(f"expected u < v < {n}, not {u} {v}")
    return max(n, q) if max(n, q) > 2 else 1
