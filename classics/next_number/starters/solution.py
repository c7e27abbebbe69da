"""My solution."""


def solve(n: int) -> int:
    """The smallest relative of n that is larger than n."""
    return n


for case in range(1, int(input()) + 1):
    print(f"Case #{case}: {solve(int(input()))}")
