"""The three steps from N to its next relative, with the pivot in brackets."""

from os.path import commonprefix

from ..next_permutation import parse, solve

MOST_CASES = 5


def picture(n: int) -> list[str]:
    old = f"0{n}"
    new = str(solve(n)).zfill(len(old))
    pivot = len(commonprefix([old, new]))
    swapped = new[: pivot + 1] + new[:pivot:-1]
    steps = [
        (old, f"the {old[pivot]} is the last digit below its right neighbour"),
        (swapped, f"swap it with the last larger digit, the {new[pivot]}"),
        (new, "reverse the tail"),
    ]
    lines = [f"  {row[:pivot]}[{row[pivot]}]{row[pivot + 1 :]}  {step}" for row, step in steps]
    return [*lines, f"  answer {int(new)}"]


def draw(query: str) -> str:
    numbers, parts = parse(query), []
    for case, n in enumerate(numbers[:MOST_CASES], 1):
        parts.append("\n".join([f"Case #{case}: {n}", *picture(n)]))
    if len(numbers) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(numbers)}.")
    return "\n\n".join(parts)
