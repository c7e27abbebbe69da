"""My solution."""


def solve(capacity: int, sizes: list[int]) -> int:
    """The fewest discs that hold all the files."""
    return 0


for number in range(1, int(input()) + 1):
    n, capacity = map(int, input().split())
    sizes = list(map(int, input().split()))
    print(f"Case #{number}: {solve(capacity, sizes)}")
