"""Take 1, 2, 4... rides at a time (binary lifting).

Idea:  a table for some number of rides, used twice, gives the table for
       twice as many. R is a sum of such powers of two.
Cost:  O(N^2 + N log R) per case.
Range: any R.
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
    table = [ride(front, seats, groups) for front in range(len(groups))]
    front = total = 0
    for bit in range(rides.bit_length()):  # here the table is for 2^bit rides
        if rides >> bit & 1:
            riders, front = table[front]
            total += riders
        table = [(riders + table[then][0], table[then][1]) for riders, then in table]
    return total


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
