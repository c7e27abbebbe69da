"""Take the jobs in the order of their ends. Wrong.

Mistake: a job that comes later may then start earlier, so it matters who
         was chosen. Below, 2 3 goes to Cleo, who is needed for 1 4.
Fails:   1
         4
         0 1
         0 2
         2 3
         1 4
Cure:    sort by the start, as in sweep.py.
"""

import sys
from itertools import islice

Job = tuple[int, int]  # its start and its end


def solve(jobs: list[Job]) -> str | None:
    rota = [""] * len(jobs)
    free_from = {"C": 0, "J": 0}
    for i in sorted(range(len(jobs)), key=lambda i: jobs[i][1]):
        start, end = jobs[i]
        if free_from["C"] <= start:
            rota[i] = "C"
        elif free_from["J"] <= start:
            rota[i] = "J"
        else:
            return None
        free_from[rota[i]] = end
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
