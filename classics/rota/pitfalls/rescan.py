"""Look through all of a person's jobs to see if they are free. Too slow.

Mistake: only their last job can still be under way. Looking at the
         others too makes the sweep O(N^2).
Fails:   the test subtask3_no_overlaps_defeat_rescans: all go to Cleo
Cure:    keep only the last end, as in sweep.py.
"""

import sys
from itertools import islice

Job = tuple[int, int]  # its start and its end


def solve(jobs: list[Job]) -> str | None:
    rota = [""] * len(jobs)
    ends: dict[str, list[int]] = {"C": [0], "J": [0]}
    for i in sorted(range(len(jobs)), key=lambda i: jobs[i][0]):
        start, end = jobs[i]
        if max(ends["C"]) <= start:
            rota[i] = "C"
        elif max(ends["J"]) <= start:
            rota[i] = "J"
        else:
            return None
        ends[rota[i]].append(end)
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
