"""The tests. Long decimals answer the small ones, and two methods must agree on all."""

from decimal import Decimal, localcontext
from random import Random

from .. import matrix_power, period
from .generate import written
from .validate import LARGEST


def by_decimals(n: int) -> int:
    with localcontext(prec=n + 20):  # 0.72 n digits before the point, and up to 0.12 n nines after
        return int((3 + Decimal(5).sqrt()) ** n) % 1000


def answered(cases: list[int]) -> tuple[str, str]:
    answers = [by_decimals(n) if n <= 1000 else period.solve(n) for n in cases]
    assert answers == list(map(matrix_power.solve, cases))
    return written(cases), "".join(f"Case #{x}: {y:03}\n" for x, y in enumerate(answers, 1))


def tests() -> dict[str, tuple[str, str]]:
    rng = Random(1)
    return {
        "sample_1": answered([3, 6, 2]),
        "first_100": answered(list(range(2, 102))),
        "hundreds": answered([102, 103, 104, 199, 200, 201, 202, 203, 999, 1000]),
        "large": answered([LARGEST, 2, *(rng.randint(2, 10**digits) for digits in range(4, 10))]),
    }
