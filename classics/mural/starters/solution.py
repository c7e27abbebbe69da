"""My solution."""


def solve(scores: list[int]) -> int:
    """The highest total of a stretch that is half of the wall, rounded up."""
    return 0


for number in range(1, int(input()) + 1):
    n = int(input())
    scores = list(map(int, input().strip()))
    print(f"Case #{number}: {solve(scores)}")
