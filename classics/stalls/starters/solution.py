"""My solution."""


def solve(n: int, k: int) -> tuple[int, int]:
    """The longer and the shorter run that the k-th person leaves."""
    return 0, 0


for number in range(1, int(input()) + 1):
    n, k = map(int, input().split())
    print(f"Case #{number}:", *solve(n, k))
