"""Keep the barbers in a heap, the next to be free on top (event simulation).

Idea:  pairs (minute, barber) compare by the minute and then by the barber,
       which is the shop's rule.
Cost:  O(B + N log B) per case.
Range: N <= 10,000.
"""

import sys
from heapq import heapreplace


def solve(times: list[int], n: int) -> int:
    free = [(0, barber) for barber in range(len(times))]  # a sorted list is a heap
    for _ in range(n - 1):
        minute, barber = free[0]
        heapreplace(free, (minute + times[barber], barber))
    return free[0][1] + 1


def parse(text: str) -> list[tuple[list[int], int]]:
    numbers = map(int, text.split())
    cases = []
    for _ in range(next(numbers)):
        b, n = next(numbers), next(numbers)
        times = [next(numbers) for _ in range(b)]
        if min(b, n, *times) < 1:
            raise ValueError("B, N and the times are at least 1")
        cases.append((times, n))
    if not cases or list(numbers):
        raise ValueError("T is not the number of cases")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except (ValueError, StopIteration) as error:
        reason = str(error) or "the input ends too soon"
        sys.exit(f"expected T, then for each case B N and B times: {reason}")
    for number, (times, n) in enumerate(cases, 1):
        print(f"Case #{number}: {solve(times, n)}")


if __name__ == "__main__":
    main()
