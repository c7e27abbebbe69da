"""Give one job away, and follow what that forces (two-colouring).

Idea:  whatever overlaps a job of Cleo's is Jon's, and the other way
       round. When nothing more is forced, the jobs that are left overlap
       none that is given, so the next can go to either person.
Cost:  O(N^2) per case: each job is compared with every other.
Range: N <= 500.
"""

import sys
from itertools import islice

Job = tuple[int, int]  # its start and its end


def overlap(one: Job, other: Job) -> bool:
    """Each starts before the other ends."""
    return one[0] < other[1] and other[0] < one[1]


def solve(jobs: list[Job]) -> str | None:
    rota = [""] * len(jobs)
    for first in range(len(jobs)):
        if rota[first]:
            continue
        rota[first] = "C"
        to_follow = [first]
        while to_follow:
            i = to_follow.pop()
            for j, job in enumerate(jobs):
                if j != i and overlap(jobs[i], job):
                    if rota[j] == rota[i]:
                        return None
                    if not rota[j]:
                        rota[j] = "J" if rota[i] == "C" else "C"
                        to_follow.append(j)
    return "".join(rota)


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
