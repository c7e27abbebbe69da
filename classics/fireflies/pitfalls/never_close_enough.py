"""Halve until the ends are within 10^-12. It may never end.

Mistake: from 8,192 up, neighbouring floats are further apart than that.
         Their middle is one of them, and the range stops shrinking.
Fails:   the test subtask2_slow_drift: times of up to 2,500,000
Cure:    take a fixed number of steps, as in bisect_slope.py.
"""

import sys
from math import hypot

LATEST = 5000 * 500  # no swarm within the limits is nearest later than this


def solve(swarm: list[list[int]]) -> tuple[float, float]:
    x, y, z, vx, vy, vz = map(sum, zip(*swarm, strict=True))
    low, high = 0.0, float(LATEST)
    while high - low > 1e-12:
        middle = (low + high) / 2
        if (x + middle * vx) * vx + (y + middle * vy) * vy + (z + middle * vz) * vz < 0:
            low = middle
        else:
            high = middle
    time = low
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
