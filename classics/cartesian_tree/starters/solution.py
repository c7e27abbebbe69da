"""My solution."""

n = int(input())
values = list(map(int, input().split()))

parent = list(range(n))  # make parent[i] the index of the parent of values[i]

print(*parent)
