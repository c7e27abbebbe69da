"""Try every way to pay (complete search).

Idea:  take each possible count of the largest coin, and pay the rest
       with the smaller coins.
Cost:  O(S^K): with many coins, faster growth than any power of S.
Range: S <= 40.
"""

import sys
from math import inf


def fewest(coins: list[int], amount: int) -> float:
    if not coins:
        return 0 if amount == 0 else inf
    *smaller, largest = coins
    most = amount // largest
    return min(count + fewest(smaller, amount - count * largest) for count in range(most + 1))


def solve(coins: list[int], amount: int) -> int:
    best = fewest(sorted(coins), amount)
    return int(best) if best < inf else -1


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
