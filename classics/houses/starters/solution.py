"""My solution."""


def solve(prices: list[int], budget: int) -> int:
    """The most houses that the budget can buy."""
    return 0


for number in range(1, int(input()) + 1):
    n, budget = map(int, input().split())
    prices = list(map(int, input().split()))
    print(f"Case #{number}: {solve(prices, budget)}")
