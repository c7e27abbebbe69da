"""Take each house off the front of the sorted list. Too slow.

Mistake: pop(0) moves every other item one place to the left, so it is a
         hidden loop, and buying N houses costs O(N^2).
Fails:   the test subtask3_buy_all_defeats_removal: 100,000 houses at 1 coin
Cure:    walk along the list and leave it whole, as in sort.py.
"""

import sys
from collections.abc import Iterator


def solve(prices: list[int], budget: int) -> int:
    bought = 0
    for_sale = sorted(prices)
    while for_sale:
        price = for_sale.pop(0)
        if price > budget:
            break
        budget -= price
        bought += 1
    return bought


def parse(text: str) -> Iterator[tuple[list[int], int]]:
    t, *lines = [line for line in text.splitlines() if line.strip()] or ["0"]
    if not 0 < 2 * int(t) == len(lines):
        raise ValueError(f"T is {int(t)}, and {len(lines)} lines follow")
    for case in range(int(t)):
        n, budget = map(int, lines[2 * case].split())
        prices = list(map(int, lines[2 * case + 1].split()))
        if len(prices) != n or min(prices) < 1 or max(prices) > 1000 or budget < 0:
            raise ValueError(f"case {case + 1} needs B coins, and {n} prices from 1 to 1,000")
        yield prices, budget


def main() -> None:
    try:
        answers = [solve(*case) for case in parse(sys.stdin.buffer.read().decode("utf-8-sig"))]
    except ValueError as error:
        sys.exit(f"expected T, then for each case a line N B and a line of prices: {error}")
    for number, answer in enumerate(answers, 1):
        print(f"Case #{number}: {answer}")


if __name__ == "__main__":
    main()
