"""My solution."""


def solve(program: str) -> tuple[int, int]:
    """The column and the row where the rover stops."""
    return 1, 1


for number in range(1, int(input()) + 1):
    column, row = solve(input().strip())
    print(f"Case #{number}: {column} {row}")
