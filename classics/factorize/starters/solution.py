"""My solution."""

q = int(input())
for _ in range(q):
    a = int(input())
    factors = [a]
    print(len(factors), *factors)
