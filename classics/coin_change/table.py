"""Fill a table, adding one coin at a time (the unbounded knapsack).

Idea:  a total is a smaller total plus one coin. Going upward, the smaller
       total may hold that coin already, so one step covers every count.
Cost:  O(K S): linear in S.
Range: any S.
"""

import sys


def solve(coins: list[int], amount: int) -> int:
    too_many = amount + 1
    fewest = [0] + [too_many] * amount
    for coin in coins:
        for total in range(coin, amount + 1):
            if fewest[total - coin] + 1 < fewest[total]:
                fewest[total] = fewest[total - coin] + 1
    return fewest[amount] if fewest[amount] < too_many else -1


def main() -> None:
    try:
        k, amount, *coins = map(int, sys.stdin.buffer.read().decode("utf-8-sig").split())
        if not 0 < k == len(coins):
            raise ValueError(f"K is {k}, and {len(coins)} follow")
        if amount < 0 or min(coins) < 1:
            raise ValueError("S starts at 0, and a coin at 1")
    except ValueError as error:
        sys.exit(f"expected K and S, then K coin values: {error}")
    print(solve(coins, amount))


if __name__ == "__main__":
    main()
