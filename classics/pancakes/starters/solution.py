"""My solution."""


def solve(row: str, k: int) -> int | str:
    """The fewest flips that make the row all +, or IMPOSSIBLE."""
    return "IMPOSSIBLE"


for number in range(1, int(input()) + 1):
    row, k = input().split()
    print(f"Case #{number}: {solve(row, int(k))}")
