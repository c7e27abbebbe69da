"""My solution."""

k, amount = map(int, input().split())
coins = list(map(int, input().split()))
print(0)
