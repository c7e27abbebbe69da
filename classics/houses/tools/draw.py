"""Each house as a bar as long as its price, in the order given, with those to buy filled in."""

from ..sort import parse, solve

WIDTH, MOST_HOUSES, MOST_CASES = 40, 12, 5


def picture(prices: list[int], budget: int) -> list[str]:
    count, dearest = solve(prices, budget), max(prices)
    bought = set(sorted(range(len(prices)), key=prices.__getitem__)[:count])
    lines = []
    for house, price in enumerate(prices[:MOST_HOUSES]):
        length = max(1, price * WIDTH // dearest)
        lines.append(
            f"  {price:>4} " + ("#" * length + " buy" if house in bought else "." * length)
        )
    if len(prices) > MOST_HOUSES:
        lines.append(f"  and {len(prices) - MOST_HOUSES:,} more")
    spent = sum(prices[house] for house in bought)
    return [*lines, f"  answer {count}: spend {spent:,} and keep {budget - spent:,}"]


def draw(query: str) -> str:
    cases, parts = list(parse(query)), []
    for number, (prices, budget) in enumerate(cases[:MOST_CASES], 1):
        title = f"Case #{number}: N = {len(prices):,}, B = {budget:,}"
        parts.append("\n".join([title, *picture(prices, budget)]))
    if len(cases) > MOST_CASES:
        parts.append(f"These are the first {MOST_CASES} cases of {len(cases)}.")
    return "\n\n".join(parts)
