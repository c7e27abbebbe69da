"""My solution."""

t = int(input())
for number in range(1, t + 1):
    p, q = map(int, input().split())
    cells = list(map(int, input().split()))
    answer = 0
    print(f"Case #{number}: {answer}")
