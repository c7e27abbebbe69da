"""My solution."""


def solve(grid: list[list[int]], r1: int, c1: int, r2: int, c2: int) -> int | None:
    """The most coins on a quickest way, or None if there is no way."""
    return 0


for number in range(1, int(input()) + 1):
    n, m = map(int, input().split())
    r1, c1, r2, c2 = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(n)]
    most = solve(grid, r1, c1, r2, c2)
    print(f"Case #{number}: {'Mission Impossible.' if most is None else most}")
