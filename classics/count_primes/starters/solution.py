"""My solution."""

n = int(input())
print(0)
