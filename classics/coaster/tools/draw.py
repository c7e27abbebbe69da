"""The queue before each ride, with the riders in brackets, until it repeats."""

from itertools import accumulate

from ..cycle import parse, ride, solve

MOST_CASES, MOST_LINES, WIDTH = 3, 10, 44


def shown(queue: list[int], seats: int) -> str:
    fit = sum(riders <= seats for riders in accumulate(queue))
    text = " ".join([f"[{' '.join(map(str, queue[:fit]))}]", *map(str, queue[fit:])])
    return text if len(text) <= WIDTH else f"{fit} of {len(queue)} groups board"


def picture(rides: int, seats: int, groups: list[int]) -> list[str]:
    first_ride: dict[int, int] = {}
    front, lines = 0, []
    while front not in first_ride and len(first_ride) < rides:
        first_ride[front] = len(first_ride) + 1
        queue = shown(groups[front:] + groups[:front], seats)
        riders, front = ride(front, seats, groups)
        lines.append(f"ride {len(first_ride)}: {queue}  carries {riders}")
    if len(lines) > MOST_LINES:
        lines[MOST_LINES - 3 : -2] = ["..."]
    if len(first_ride) < rides:
        lines.append(f"then the queue is as before ride {first_ride[front]}, and it all repeats")
    return [f"R = {rides}, k = {seats}", *lines, f"answer {solve(rides, seats, groups)}"]


def draw(query: str) -> str:
    cases = parse(query)
    parts = [
        f"Case #{number}: " + "\n  ".join(picture(*case))
        for number, case in enumerate(cases[:MOST_CASES], 1)
    ]
    if len(cases) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(cases)}.")
    return "\n\n".join(parts)
