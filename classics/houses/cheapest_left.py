"""Look for the cheapest house that is left, again and again (greedy, by selection).

Idea:  every house counts as one, so the cheapest is always the best buy:
       it leaves the most money for the rest.
Cost:  O(N^2) per case, since min() reads the whole list for each house.
Range: N <= 100.
"""

import sys
from collections.abc import Iterator


def solve(prices: list[int], budget: int) -> int:
    for_sale = list(prices)
    bought = 0
    while for_sale:
        price = min(for_sale)
        if price > budget:
            break
        for_sale.remove(price)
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
