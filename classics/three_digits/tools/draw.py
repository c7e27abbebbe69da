"""The powers written out, with the three digits in brackets and the nines that follow."""

from decimal import Decimal, localcontext

from ..matrix_power import solve

MOST_CASES, LONGEST = 12, 60


def written_out(n: int) -> str:
    if n > LONGEST:  # by now the fraction is within 10^-7 of 1
        return f"...[{solve(n):03}].999999..."
    with localcontext(prec=2 * LONGEST):
        whole, fraction = str((3 + Decimal(5).sqrt()) ** n).split(".")
    return f"{whole[:-3]}[{whole[-3:]:0>3}].{fraction[:6]}..."


def draw(query: str) -> str:
    t, *cases = map(int, query.split())
    rows = [("n", "(3 + √5)^n"), *((str(n), written_out(n)) for n in cases[:MOST_CASES])]
    left, right = (max(map(len, column)) for column in zip(*rows, strict=True))
    lines = [f"{n:>{left}}   {power:>{right}}" for n, power in rows]
    if t > MOST_CASES:
        lines += ["", f"These are the first {MOST_CASES} cases of {t}."]
    return "\n".join(lines)
