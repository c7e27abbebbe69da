"""The tests, answered by a method that no script uses and confirmed by table.py."""

from .. import table
from .generate import written


def fewest_by_sums(coins: list[int], amount: int) -> int:
    """Bit t of `sums` says whether some handful of exactly `count` coins is worth t."""
    sums, up_to_amount = 1, (2 << amount) - 1
    for count in range(amount + 1):
        if sums >> amount:
            return count
        more = 0
        for coin in coins:
            more |= sums << coin
        sums = more & up_to_amount
    return -1


def answered(coins: list[int], amount: int) -> tuple[str, str]:
    answer = fewest_by_sums(coins, amount)
    assert answer == table.solve(coins, amount), (coins, amount)
    return written(coins, amount), f"{answer}\n"


def tests() -> dict[str, tuple[str, str]]:
    return {
        "sample_1": answered([1, 7, 10], 15),
        "sample_2": answered([6, 4], 9),
        "zero": answered([3], 0),
        "only_ones": answered([100_000, 1], 13),
        "one_coin": answered([36, 100_000, 5, 37, 2], 37),
        "no_largest": answered([7, 13, 5], 14),
    }
