"""Pascal's triangle modulo m, with the entries that are asked for in brackets."""

from math import comb

MOST_ROWS = 13


def draw(query: str) -> str:
    _, m, *numbers = map(int, query.split())
    queries = list(zip(numbers[::2], numbers[1::2], strict=True))
    asked, height = set(queries), min(max(numbers[::2]) + 1, MOST_ROWS)
    rows = [[comb(n, k) % m for k in range(n + 1)] for n in range(height)]
    cell = len(str(max(map(max, rows)))) + 2
    lines = [f"C(n, k) mod {m}. A query is in brackets.", ""]
    lines.append("n \\ k" + "".join(f"{k:>{cell - 1}} " for k in range(height)))
    for n, row in enumerate(rows):
        cells = (f"[{value}]" if (n, k) in asked else f"{value} " for k, value in enumerate(row))
        lines.append(f"{n:<5}" + "".join(text.rjust(cell) for text in cells))
    lines.append("")
    if outside := sum(k > n for n, k in queries):
        lines.append(f"Queries right of the triangle, where the answer is 0: {outside:,}.")
    if below := sum(k <= n and n >= height for n, k in queries):
        lines.append(
            f"Queries below these rows: {below:,}. The largest n is {max(numbers[::2]):,}."
        )
    return "\n".join(line.rstrip() for line in lines).rstrip()
