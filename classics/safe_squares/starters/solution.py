"""My solution."""


def solve(rows: int, columns: int, rocks: list[tuple[int, ...]]) -> int:
    """How many squares hold no rock. A rock is (row, column)."""
    return 0


for number in range(1, int(input()) + 1):
    rows, columns, k = map(int, input().split())
    rocks = [tuple(map(int, input().split())) for _ in range(k)]
    print(f"Case #{number}: {solve(rows, columns, rocks)}")
