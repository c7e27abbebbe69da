"""Fill a table, trying every count of each coin (dynamic programming).

Idea:  the recursion meets the same amounts again and again. Keep the best
       for each amount, and bring in one kind of coin at a time.
Cost:  O(S^2 log K), as a coin c has up to S/c counts to try for each amount.
Range: S <= 2000.
"""

import sys


def solve(coins: list[int], amount: int) -> int:
    too_many = amount + 1
    fewest = [0] + [too_many] * amount
    for coin in coins:
        fewest = [
            min(count + fewest[total - count * coin] for count in range(total // coin + 1))
            for total in range(amount + 1)
        ]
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
