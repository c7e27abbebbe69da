"""My solution."""


def solve(jobs: list[list[int]]) -> str:
    """A C or a J for each [start, end], or IMPOSSIBLE."""
    return "IMPOSSIBLE"


for number in range(1, int(input()) + 1):
    n = int(input())
    jobs = [list(map(int, input().split())) for _ in range(n)]
    print(f"Case #{number}: {solve(jobs)}")
