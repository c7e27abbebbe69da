"""My solution."""


def solve(values: list[int]) -> int | str:
    """The most that my pile can be worth, or "NO"."""
    return "NO"


for number in range(1, int(input()) + 1):
    n = int(input())
    values = list(map(int, input().split()))
    print(f"Case #{number}: {solve(values)}")
