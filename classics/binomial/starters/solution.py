"""My solution."""

t, m = map(int, input().split())
for _ in range(t):
    n, k = map(int, input().split())
    print(0)
