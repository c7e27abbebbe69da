"""Drop a perpendicular onto the centre's line (projection, by the dot product).

Idea:  the centre is at (P + t V) / N, for the sums P and V of the positions
       and velocities. It is nearest when (P + t V) . V = 0, or else at t = 0.
Cost:  O(N) per case.
Range: any N.
"""

import sys
from math import hypot


def solve(swarm: list[list[int]]) -> tuple[float, float]:
    x, y, z, vx, vy, vz = map(sum, zip(*swarm, strict=True))
    approach = -(x * vx + y * vy + z * vz)
    speed_squared = vx * vx + vy * vy + vz * vz
    time = approach / speed_squared if approach > 0 else 0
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
