"""Try both people for each job, and go back at a dead end (backtracking).

Idea:  give the next job to someone who has none that overlaps it. If the
       rest cannot then be shared out, try the other person.
Cost:  O(N * 2^N) per case.
Range: N <= 14.
"""

import sys
from itertools import islice

Job = tuple[int, int]  # its start and its end


def overlap(one: Job, other: Job) -> bool:
    """Each starts before the other ends."""
    return one[0] < other[1] and other[0] < one[1]


def solve(jobs: list[Job], rota: str = "") -> str | None:
    """A whole rota that starts with these letters, if there is one."""
    if len(rota) == len(jobs):
        return rota
    job = jobs[len(rota)]
    busy = {person for i, person in enumerate(rota) if overlap(jobs[i], job)}
    for person in "CJ":
        if person not in busy and (whole := solve(jobs, rota + person)):
            return whole
    return None


def parse(text: str) -> list[list[Job]]:
    numbers = map(int, text.split())
    t, cases = next(numbers, 0), []
    for number, n in enumerate(numbers, 1):
        times = list(islice(numbers, max(2 * n, 0)))
        if not 0 < 2 * n == len(times):
            raise ValueError(f"N is {n} in case {number}, and {len(times)} times follow")
        cases.append(list(zip(times[::2], times[1::2], strict=True)))
    if not 0 < t == len(cases):
        raise ValueError(f"T is {t}, and {len(cases)} follow")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except ValueError as error:
        sys.exit(f"expected T, then T cases of N and N pairs S E: {error}")
    for number, jobs in enumerate(cases, 1):
        print(f"Case #{number}: {solve(jobs) or 'IMPOSSIBLE'}")


if __name__ == "__main__":
    main()
