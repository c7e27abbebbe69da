"""My solution."""


def solve(a1: int, a2: int, b1: int, b2: int) -> int:
    """How many positions with a1 <= A <= a2 and b1 <= B <= b2 the first player wins."""
    return 0


for number in range(1, int(input()) + 1):
    a1, a2, b1, b2 = map(int, input().split())
    print(f"Case #{number}: {solve(a1, a2, b1, b2)}")
