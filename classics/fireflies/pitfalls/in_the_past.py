"""Take the nearest point of the whole line. Wrong.

Mistake: a centre that is moving away was there before t = 0.
Fails:   1
         3
         1 0 0 1 0 0
         1 0 0 1 0 0
         1 0 0 1 0 0
Cure:    answer t = 0 unless it is coming nearer, as in projection.py.
"""

import sys
from math import hypot


def solve(swarm: list[list[int]]) -> tuple[float, float]:
    x, y, z, vx, vy, vz = map(sum, zip(*swarm, strict=True))
    approach = -(x * vx + y * vy + z * vz)
    speed_squared = vx * vx + vy * vy + vz * vz
    time = approach / speed_squared if speed_squared > 0 else 0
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
