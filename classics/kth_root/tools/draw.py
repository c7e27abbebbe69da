"""Each A between the two K-th powers that enclose it."""

from ..newton import solve

MOST_QUERIES, WIDTH = 8, 30


def picture(a: int, k: int) -> str:
    root = solve(a, k)
    below, above = root**k, (root + 1) ** k
    at = -((below - a) * (WIDTH - 1) // (above - below))  # rounded up, so only a power is at 0
    bar = ("|" + "-" * (WIDTH - 1))[:at] + "A" + "-" * (WIDTH - 1 - at) + "|"
    return f"A = {a}, K = {k}: answer {root}\n  {root}^{k} {bar} {root + 1}^{k}"


def draw(query: str) -> str:
    t, *numbers = map(int, query.split())
    parts = list(map(picture, numbers[: 2 * MOST_QUERIES : 2], numbers[1::2]))
    if t > MOST_QUERIES:
        parts.append(f"These are the first {MOST_QUERIES} queries of {t}.")
    return "\n".join(parts)
