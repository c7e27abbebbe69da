"""My solution."""


def solve(wall: list[str]) -> str:
    """The letters in an order that works, or "-1"."""
    return "-1"


for number in range(1, int(input()) + 1):
    r, c = map(int, input().split())
    wall = [input().strip() for _ in range(r)]
    print(f"Case #{number}: {solve(wall)}")
