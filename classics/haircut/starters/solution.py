"""My solution."""


def solve(times: list[int], n: int) -> int:
    """The barber, counted from 1, who takes customer n."""
    return 0


for number in range(1, int(input()) + 1):
    b, n = map(int, input().split())
    times = list(map(int, input().split()))
    print(f"Case #{number}: {solve(times, n)}")
