"""Go from the amount down to 0, a coin at a time (breadth-first search).

Idea:  list what can still be owed after one coin, after two, and so on.
       A debt seen before was reached with fewer coins, so drop it.
Cost:  O(K S): linear in S at worst, and less when few coins will do.
Range: any S.
"""

import sys


def solve(coins: list[int], amount: int) -> int:
    debts, seen, paid = {amount}, {amount}, 0
    while debts and 0 not in debts:
        debts = {debt - coin for debt in debts for coin in coins if coin <= debt} - seen
        seen |= debts
        paid += 1
    return paid if debts else -1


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
