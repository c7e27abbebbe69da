"""Compare two times, and drop a third of the range (ternary search).

Idea:  the distance falls and then rises, so the least is never beyond the
       worse of two probes. Time is in whole ticks, to compare exactly.
Cost:  O(N) per case, and about 100 steps.
Range: N <= 500, and positions within 5,000.
"""

import sys
from math import hypot

LATEST = 5000 * 500  # no swarm within the limits is nearest later than this
TICKS = 10**12  # in one unit of time


def solve(swarm: list[list[int]]) -> tuple[float, float]:
    x, y, z, vx, vy, vz = map(sum, zip(*swarm, strict=True))

    def farness(tick: int) -> int:
        """N * TICKS times the distance, squared."""
        return sum((p * TICKS + tick * v) ** 2 for p, v in ((x, vx), (y, vy), (z, vz)))

    low, high = 0, LATEST * TICKS
    while third := (high - low) // 3:
        if farness(low + third) <= farness(high - third):  # a tie keeps the earlier part
            high -= third
        else:
            low += third
    time = low / TICKS
    return hypot(x + time * vx, y + time * vy, z + time * vz) / len(swarm), time


def parse(text: str) -> list[list[list[int]]]:
    numbers = map(int, text.split())
    cases = []
    for _ in range(next(numbers)):
        if (n := next(numbers)) < 1:
            raise ValueError(f"N is {n}")
        cases.append([[next(numbers) for _ in range(6)] for _ in range(n)])
    if not cases or list(numbers):
        raise ValueError("T is not the number of cases")
    return cases


def main() -> None:
    try:
        cases = parse(sys.stdin.buffer.read().decode("utf-8-sig"))
    except (ValueError, StopIteration) as error:
        reason = str(error) or "the input ends too soon"
        sys.exit(f"expected T, then for each case N and N lines x y z vx vy vz: {reason}")
    for number, swarm in enumerate(cases, 1):
        distance, time = solve(swarm)
        print(f"Case #{number}: {distance:.8f} {time:.8f}")


if __name__ == "__main__":
    main()
