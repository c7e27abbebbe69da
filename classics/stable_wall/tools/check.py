"""Accept any order in which each piece comes after all that it rests on."""

from itertools import pairwise

from .validate import walls_of


def fault(wall: list[str], order: str) -> str | None:
    pieces = sorted(set("".join(wall)))
    if sorted(order) != pieces:
        return f"{order[:30]!r} is not each of the letters {''.join(pieces)} once"
    for column in zip(*wall, strict=True):
        for upper, lower in pairwise(column):
            if order.index(upper) < order.index(lower):
                return f"{upper} rests on {lower}, but goes in before it"
    return None


def check(query: str, expected: str, actual: str) -> str | None:
    walls = walls_of(query)
    lines = [line.split() for line in actual.splitlines() if line.strip()]
    if len(lines) != len(walls):
        return f"should have a line for each case: {len(walls)}, not {len(lines)}"
    answers = zip(walls, expected.split()[2::3], lines, strict=True)
    for case, (wall, known, (*label, order)) in enumerate(answers, 1):
        if label != ["Case", f"#{case}:"]:
            return f"line {case} should be 'Case #{case}:' and one word"
        if order == "-1":
            if known != "-1":
                return f"case {case}: says -1, but {known} works"
        elif reason := fault(wall, order):
            return f"case {case}: {reason}"
        elif known == "-1":
            raise ValueError(f"case {case}: the expected answer is -1, yet {order} works")
    return None
