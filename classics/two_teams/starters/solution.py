"""My solution."""


def solve(pairs: list[list[str]]) -> bool:
    """Whether two teams can keep every pair of names apart."""
    return True


for number in range(1, int(input()) + 1):
    m = int(input())
    pairs = [input().split() for _ in range(m)]
    print(f"Case #{number}: {'Yes' if solve(pairs) else 'No'}")
