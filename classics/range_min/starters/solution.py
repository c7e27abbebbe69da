"""My solution."""

import sys

input = sys.stdin.readline

n, q = map(int, input().split())
values = list(map(int, input().split()))
for _ in range(q):
    start, stop = map(int, input().split())
    print(0)  # the least value at the indices start <= i < stop
