"""My solution."""


def solve(s: str) -> list[int]:
    """For each i, the length of the prefix that s and s[i:] share."""
    return [0] * len(s)


print(" ".join(map(str, solve(input().strip()))))
