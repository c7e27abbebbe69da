"""What counts as an input. Its size is S, or 1 where S is 0.

Our tests keep K * S to 1,000,000, but a user's own may go beyond that.
"""

import re

MOST_COINS, LARGEST = 100, 100_000


def validate(query: str) -> int:
    words = query.split()
    if len(words) < 3 or not all(re.fullmatch("[0-9]{1,20}", word) for word in words):
        raise ValueError("expected whole numbers: K and S, then K coin values")
    k, amount, *coins = map(int, words)
    if not k == len(coins) <= MOST_COINS:
        raise ValueError("expected K from 1 to 100, and that many coin values")
    if amount > LARGEST:
        raise ValueError("expected S from 0 to 10^5")
    if len(set(coins)) < k or not 1 <= min(coins) <= max(coins) <= LARGEST:
        raise ValueError("expected coin values from 1 to 10^5, all different")
    return max(amount, 1)
