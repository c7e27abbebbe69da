"""My solution."""

n = int(input())
tree: list[list[tuple[int, int]]] = [[] for _ in range(n)]
for _ in range(n - 1):
    a, b, c = map(int, input().split())
    tree[a].append((b, c))
    tree[b].append((a, c))

length, path = 0, [0]  # make this a longest path

print(length, len(path))
print(*path)
