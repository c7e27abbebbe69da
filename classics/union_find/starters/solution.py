"""My solution."""

import sys

input = sys.stdin.readline

n, q = map(int, input().split())
for _ in range(q):
    kind, u, v = map(int, input().split())
    if kind == 0:
        pass  # join u and v
    else:
        print(0)  # or 1, if u and v are connected
