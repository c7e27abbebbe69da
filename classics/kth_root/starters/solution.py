"""My solution."""


def solve(a: int, k: int) -> int:
    """The k-th root of a, rounded down."""
    return 0


for _ in range(int(input())):
    a, k = map(int, input().split())
    print(solve(a, k))
