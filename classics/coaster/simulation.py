"""Board every group on every ride (simulation with a queue).

Idea:  take groups from the front while they fit, and put them at the back.
Cost:  O(R * N) per case.
Range: the sum of R <= 2,000.
"""

import sys
from collections import deque


def solve(rides: int, seats: int, groups: list[int]) -> int:
    queue, total = deque(groups), 0
    for _ in range(rides):
        aboard, riders = [], 0
        while queue and riders + queue[0] <= seats:
            riders += queue[0]
            aboard.append(queue.popleft())
        queue.extend(aboard)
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
