"""My solution."""

t = int(input())
for number in range(1, t + 1):
    line = input()
    answer = "0000"
    print(f"Case #{number}: {answer}")
