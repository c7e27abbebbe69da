"""The row with each person's number, if it is short, and the runs in the order they are taken."""

from collections import Counter

MOST_CASES, LONGEST_ROW, MOST_LINES = 4, 24, 10


def filled(n: int, k: int) -> str:
    stalls, runs = ["."] * n, [range(n)]
    for person in range(1, k + 1):
        run = max(runs, key=len)
        middle, index = (len(run) - 1) // 2, runs.index(run)
        stalls[run[middle]] = str(person)
        runs[index : index + 1] = run[:middle], run[middle + 1 :]
    return f"| {' '.join(stalls)} |"


def picture(n: int, k: int) -> list[str]:
    runs, inside, lines = Counter({n: 1}), 0, []
    while inside < k:
        length = max(runs)
        count, left, right = runs.pop(length), (length - 1) // 2, length // 2
        runs[left] += count
        runs[right] += count
        who = f"person {inside + 1}" if count == 1 else f"people {inside + 1} to {inside + count}"
        lines.append(f"{who}: {length} -> {left} and {right}")
        inside += count
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 3 : -2] = ["..."]
    row = [filled(n, k)] if n <= LONGEST_ROW else []
    return [f"N = {n}, K = {k}", *row, *lines, f"answer {right} {left}"]


def draw(query: str) -> str:
    _, *numbers = map(int, query.split())
    cases = list(zip(numbers[::2], numbers[1::2], strict=True))
    parts = [
        f"Case #{number}: " + "\n  ".join(picture(*case))
        for number, case in enumerate(cases[:MOST_CASES], 1)
    ]
    if len(cases) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(cases)}.")
    return "\n\n".join(parts)
