"""My solution."""


def solve(values: list[int]) -> list[int]:
    """The indices of a longest strictly increasing subsequence, in order."""
    return []


n = int(input())
indices = solve(list(map(int, input().split())))
print(len(indices))
print(*indices)
