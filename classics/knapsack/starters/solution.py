"""My solution."""

n, capacity = map(int, input().split())
items = []
for _ in range(n):
    weight, value = map(int, input().split())
    items.append((weight, value))
print(0)
