"""The first numbers in rows of ten: the primes, and which prime crosses out each of the others."""

from .. import lucy

MOST_NUMBERS, COLUMNS = 150, 10


def cell(n: int) -> str:
    least = next((divisor for divisor in range(2, n + 1) if n % divisor == 0), None)
    return "1 " if least is None else f"[{n}]" if least == n else f"/{least} "


def draw(query: str) -> str:
    n = int(query)
    cells = [cell(number).rjust(6) for number in range(1, min(n, MOST_NUMBERS) + 1)]
    lines = ["A prime is in brackets. /p is a number that p is the first to cross out.", ""]
    lines += ["".join(cells[i : i + COLUMNS]).rstrip() for i in range(0, len(cells), COLUMNS)]
    if n > MOST_NUMBERS:
        lines.append(f"  and so on, to {n:,}")
    if n <= 10**9:  # beyond that, the count keeps the picture waiting
        lines += ["", f"Primes up to {n:,}: {lucy.solve(n):,}."]
    return "\n".join(lines)
