"""Search breadth first, and forget what was seen. Too slow.

Mistake: a debt comes back in every round whose number of coins can reach it,
         so each round is longer than the last.
Fails:   the test subtask3_long_answer: thousands of rounds
Cure:    drop the debts that were seen before, as in bfs.py.
"""

import sys


def solve(coins: list[int], amount: int) -> int:
    debts, paid = {amount}, 0
    while debts and 0 not in debts:
        debts = {debt - coin for debt in debts for coin in coins if coin <= debt}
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
