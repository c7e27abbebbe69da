"""Work out the ride from each front group once, and look it up (precomputation).

Idea:  the queue only turns like a wheel, so the group at its front decides
       the whole ride. There are just N different rides.
Cost:  O(N^2 + R) per case.
Range: the sum of R <= 3,000,000.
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
    for _ in range(rides):
        riders, front = table[front]
        total += riders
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
