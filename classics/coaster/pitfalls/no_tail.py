"""Repeat all the rides so far, from the first. Wrong.

Mistake: the front that comes again need not be the first. The rides before
         it happen only once.
Fails:   1
         6 6 4
         2 3 5 4
Cure:    start the cycle where that front was first seen, as in cycle.py.
"""

import sys


def ride(front: int, seats: int, groups: list[int]) -> tuple[int, int]:
    """With this group at the front: how many ride, and which group is at the front next."""
    riders = 0
    for boarded, group in enumerate(groups[front:] + groups[:front]):
        if riders + group > seats:
            return riders, (front + boarded) % len(groups)
        riders += group
    return riders, front


def solve(rides: int, seats: int, groups: list[int]) -> int:
    loads: list[int] = []
    first_ride: dict[int, int] = {}
    front = 0
    while front not in first_ride:
        first_ride[front] = len(loads)
        riders, front = ride(front, seats, groups)
        loads.append(riders)
    start = 0
    tail, cycle = loads[:start], loads[start:]
    laps, rest = divmod(max(0, rides - len(tail)), len(cycle))
    return sum(tail[:rides]) + laps * sum(cycle) + sum(cycle[:rest])


def parse(text: str) -> list[tuple[int, int, list[int]]]:
    numbers = map(int, text.split())
    cases = []
    for _ in range(next(numbers)):
        rides, seats, n = next(numbers), next(numbers), next(numbers)
        groups = [next(numbers) for _ in range(n)]
        if min(rides, n, *groups) < 1 or max(groups) > seats:
            raise ValueError("R and N are at least 1, and a group is from 1 to k")
        cases.append((rides, seats, groups))
    if not cases or list(numbers):
        raise ValueError("T is not the number of cases")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except (ValueError, StopIteration) as error:
        reason = str(error) or "the input ends too soon"
        sys.exit(f"expected T, then for each case R k N and N sizes: {reason}")
    for number, (rides, seats, groups) in enumerate(cases, 1):
        print(f"Case #{number}: {solve(rides, seats, groups)}")


if __name__ == "__main__":
    main()
