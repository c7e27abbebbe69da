"""The centre's distance at nine times, as bars."""

from math import hypot

from ..projection import parse, solve

MOST_CASES, WIDTH = 3, 36


def picture(swarm: list[list[int]]) -> list[str]:
    x, y, z, vx, vy, vz = (sum(column) / len(swarm) for column in zip(*swarm, strict=True))
    least, best = solve(swarm)
    times = [step * (best or 1) / 4 for step in range(9)]
    distances = [hypot(x + t * vx, y + t * vy, z + t * vz) for t in times]
    lines = [
        f"the centre starts at ({x:g}, {y:g}, {z:g})",
        f"with velocity ({vx:g}, {vy:g}, {vz:g})",
        f"{'time':>11} {'distance':>10}",
    ]
    for time, distance in zip(times, distances, strict=True):
        bar = "#" * round(WIDTH * distance / (max(distances) or 1))
        lines.append(f"{time:>11.6g} {distance:>10.3f} |{bar}" + " nearest" * (time == best))
    return [*lines, f"answer {least:.8f} {best:.8f}"]


def draw(query: str) -> str:
    cases = parse(query)
    parts = [
        f"Case #{number}: " + "\n  ".join(picture(case))
        for number, case in enumerate(cases[:MOST_CASES], 1)
    ]
    if len(cases) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(cases)}.")
    return "\n\n".join(parts)
