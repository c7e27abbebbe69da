"""The jobs in the order of their starts, each a bar of its person's letter."""

from ..sweep import Job, parse, solve

WIDTH, MOST_JOBS, MOST_CASES = 50, 12, 4


def bars(jobs: list[Job], letters: str) -> list[str]:
    """Not to scale: each distinct time gets a column, so that no overlap is too thin to see."""
    times = sorted({time for job in jobs for time in job})
    step, digits = min(6, WIDTH // len(times)), len(str(times[-1]))
    lines = []
    for (start, end), letter in zip(jobs, letters, strict=True):
        left, right = step * times.index(start), step * times.index(end)
        bar = (letter * (right - left)).rjust(right, ".").ljust(step * (len(times) - 1), ".")
        lines.append(f"  {start:>{digits}} {end:>{digits}}  {bar}")
    return lines


def first_clash(jobs: list[Job]) -> list[Job]:
    """The first three of these sorted jobs that share a minute."""
    under_way: list[Job] = []
    for job in jobs:
        under_way = [other for other in under_way if other[1] > job[0]] + [job]
        if len(under_way) == 3:
            return under_way
    return []


def picture(jobs: list[Job]) -> list[str]:
    if rota := solve(jobs):
        more = [f"  and {len(jobs) - MOST_JOBS} more"] * (len(jobs) > MOST_JOBS)
        return bars(jobs[:MOST_JOBS], rota[:MOST_JOBS]) + more
    clash = first_clash(jobs)
    return [*bars(clash, "###"), f"  IMPOSSIBLE: these three all need minute {clash[-1][0]}"]


def draw(query: str) -> str:
    cases, lines = parse(query), []
    for number, jobs in enumerate(cases[:MOST_CASES], 1):
        lines += [f"Case #{number}: N = {len(jobs)}", *picture(sorted(jobs)), ""]
    if len(cases) > MOST_CASES:
        lines.append(f"These are the first {MOST_CASES} cases of {len(cases)}.")
    return "\n".join([*lines, "The jobs are sorted by their starts. Time is not to scale."])
