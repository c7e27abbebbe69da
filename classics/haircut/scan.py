"""Seat the customers one by one (simulation).

Idea:  note when each barber is next free. A customer takes the earliest,
       and index() finds the lowest-numbered of those.
Cost:  O(N * B) per case.
Range: N <= 100.
"""

import sys


def solve(times: list[int], n: int) -> int:
    free_at = [0] * len(times)
    for _ in range(n):
        barber = free_at.index(min(free_at))
        free_at[barber] += times[barber]
    return barber + 1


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
