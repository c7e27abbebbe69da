"""What counts as an input. Its size is the largest N.

Only the last subtask has times past one day, so with such a time the size is over 200.
"""

import re

from ..sweep import parse

MOST_CASES, MOST_JOBS, MOST_IN_ALL = 100, 50_000, 200_000
DAY, MOST_FOR_A_DAY, LAST_MINUTE = 1440, 200, 10**9


def validate(query: str) -> int:
    if re.search(r"[^0-9\s]", query):
        raise ValueError("expected only whole numbers, with no sign")
    try:
        cases = parse(query)
    except ValueError as error:
        raise ValueError(f"expected T, then T cases of N and N pairs S E: {error}") from None
    if len(cases) > MOST_CASES:
        raise ValueError("expected T from 1 to 100")
    for number, jobs in enumerate(cases, 1):
        if len(jobs) > MOST_JOBS:
            raise ValueError(f"case {number}: expected N from 1 to 50,000")
        if not all(start < end <= LAST_MINUTE for start, end in jobs):
            raise ValueError(f"case {number}: expected 0 <= S < E <= 10^9")
    if sum(map(len, cases)) > MOST_IN_ALL:
        raise ValueError("expected at most 200,000 jobs in all")
    n = max(map(len, cases))
    in_a_day = all(end <= DAY for jobs in cases for _, end in jobs)
    return n if in_a_day else max(n, MOST_FOR_A_DAY + 1)
