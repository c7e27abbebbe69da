"""My solution."""


def solve(rides: int, seats: int, groups: list[int]) -> int:
    """How many riders the coaster carries in all."""
    return 0


for number in range(1, int(input()) + 1):
    rides, seats, n = map(int, input().split())
    groups = list(map(int, input().split()))
    print(f"Case #{number}: {solve(rides, seats, groups)}")
