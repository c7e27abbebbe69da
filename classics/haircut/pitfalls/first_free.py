"""Take the first barber who is free at the right minute. Wrong.

Mistake: others may sit down in the same minute, and some are ahead of you.
Fails:   1
         2 2
         1 1
Cure:    skip one free barber for each of them, as in bisection.py.
"""

import sys


def seated(times: list[int], minute: int) -> int:
    """How many have sat down, up to and including this minute."""
    return sum(minute // time + 1 for time in times)


def solve(times: list[int], n: int) -> int:
    low, high = -1, n * min(times)  # seated by low < n <= seated by high
    while high - low > 1:
        middle = (low + high) // 2
        if seated(times, middle) < n:
            low = middle
        else:
            high = middle
    free = [barber for barber, time in enumerate(times, 1) if high % time == 0]
    return free[0]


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
