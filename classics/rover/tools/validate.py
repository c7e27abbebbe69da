"""What counts as an input. Its size is the length of the longest program."""

from ..multipliers import parse

MOST_CASES, LONGEST, MOST_IN_ALL = 100, 50_000, 200_000


def validate(query: str) -> int:
    try:
        lengths = [len(program) for program in parse(query)]
    except ValueError as error:
        raise ValueError(f"expected T, then T programs: {error}") from None
    if len(lengths) > MOST_CASES:
        raise ValueError("expected T from 1 to 100")
    if max(lengths) > LONGEST or sum(lengths) > MOST_IN_ALL:
        raise ValueError("expected at most 50,000 characters in a program, and 200,000 in all")
    return max(lengths)
