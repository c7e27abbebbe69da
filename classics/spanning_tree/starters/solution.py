"""My solution."""

import sys

input = sys.stdin.readline

n, m = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]  # (a, b, cost)

chosen: list[int] = []  # the numbers of the edges that you choose

print(sum(edges[i][2] for i in chosen))
print(*chosen)
