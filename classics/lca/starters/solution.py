"""My solution."""

n, q = map(int, input().split())
parent = [0, *map(int, input().split())]  # the root is its own parent
pairs = [tuple(map(int, input().split())) for _ in range(q)]

answers = [0] * q  # make answers[i] the lowest common ancestor of pairs[i]

print(*answers, sep="\n")
