"""My solution."""

for _ in range(int(input())):
    n = int(input())
    points = [tuple(map(int, input().split())) for _ in range(n)]

    corners = points  # keep only the corners, counterclockwise

    print(len(corners))
    for x, y in corners:
        print(x, y)
