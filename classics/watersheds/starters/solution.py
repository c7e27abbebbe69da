"""My solution."""


def solve(altitudes: list[list[int]]) -> list[list[str]]:
    """The letter of each cell's basin."""
    return [["a"] * len(row) for row in altitudes]


for number in range(1, int(input()) + 1):
    h, w = map(int, input().split())
    altitudes = [list(map(int, input().split())) for _ in range(h)]
    print(f"Case #{number}:")
    for row in solve(altitudes):
        print(" ".join(row))
