"""My solution."""

import sys

input = sys.stdin.readline

n, m, s, t = map(int, input().split())
edges = [tuple(map(int, input().split())) for _ in range(m)]  # (from, to, cost)

length = 0
path: list[int] = []  # the vertices from s to t, or none if there is no path

if path:
    print(length, len(path) - 1)
    for i in range(1, len(path)):
        print(path[i - 1], path[i])
else:
    print(-1)
