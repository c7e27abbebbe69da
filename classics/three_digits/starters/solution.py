"""My solution."""

t = int(input())
for number in range(1, t + 1):
    n = int(input())
    answer = "000"
    print(f"Case #{number}: {answer}")
