"""My solution."""


def solve(swarm: list[list[int]]) -> tuple[float, float]:
    """The least distance, and its earliest time. A firefly is [x, y, z, vx, vy, vz]."""
    return 0, 0


for number in range(1, int(input()) + 1):
    swarm = [list(map(int, input().split())) for _ in range(int(input()))]
    distance, time = solve(swarm)
    print(f"Case #{number}: {distance:.8f} {time:.8f}")
