"""The fewest coins for each total, as bars, with the totals on one best way to pay marked."""

from collections import Counter
from math import ceil
from textwrap import fill

WIDTH, MOST_ROWS = 50, 24


def draw(query: str) -> str:
    _, amount, *coins = map(int, query.split())
    fewest, last_coin = {0: 0}, {}
    for total in range(1, amount + 1):
        if ways := [(fewest[total - coin] + 1, coin) for coin in coins if total - coin in fewest]:
            fewest[total], last_coin[total] = min(ways)
    path = [amount] if amount in fewest else []
    while path and path[-1]:
        path.append(path[-1] - last_coin[path[-1]])

    totals = range(max(0, amount + 1 - MOST_ROWS), amount + 1)
    longest = max(WIDTH, *(fewest.get(total, 0) for total in totals))
    lines = [" total  fewest", *["   ..."] * (totals[0] > 0)]
    for total in totals:
        bar = ("#" if total in path else "o") * ceil(fewest.get(total, 0) * WIDTH / longest)
        lines.append(f"{total:>6}  {fewest.get(total, '-'):>6}  {bar}".rstrip())
    used = Counter(last_coin[total] for total in path[:-1])
    terms = " + ".join(f"{used[coin]}×{coin}" for coin in sorted(used)) or "no coins"
    verdict = f"{amount} is {terms}, by way of the totals marked #."
    return "\n".join([fill(verdict, 78) if path else f"{amount} cannot be paid.", "", *lines])
