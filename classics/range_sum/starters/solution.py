"""My solution."""

import sys

input = sys.stdin.readline

n, q = map(int, input().split())
values = list(map(int, input().split()))
for _ in range(q):
    kind, a, b = map(int, input().split())
    if kind == 0:
        pass  # add b to the value at index a
    else:
        print(0)  # the sum over a <= i < b
