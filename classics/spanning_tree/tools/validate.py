"""What counts as an input. Its size is M, or 1 if there is no edge."""

from ..kruskal import solve

MOST = 500_000
LARGEST = 10**9


def validate(query: str) -> int:
    words = query.split()
    digits = "".join(words)
    if not (digits.isascii() and digits.isdigit() and max(map(len, words)) < 20):
        raise ValueError("expected whole numbers, with no sign and under 20 digits")
    widths = [len(line.split()) for line in query.splitlines() if line.strip()]
    if widths[0] != 2:
        raise ValueError("expected N and M on the first line")
    n, m, *numbers = map(int, words)
    if not (1 <= n <= MOST and n - 1 <= m <= MOST):
        raise ValueError(f"expected N from 1 and M from N - 1, both to {MOST:,}, not {n} and {m}")
    if widths[1:] != [3] * m:
        raise ValueError(f"expected {m} lines of three numbers after the first")
    starts, ends, costs = numbers[::3], numbers[1::3], numbers[2::3]
    if (vertex := max(starts + ends, default=0)) >= n:
        raise ValueError(f"expected vertices from 0 to {n - 1}, not {vertex}")
    if max(costs, default=0) > LARGEST:
        raise ValueError(f"expected costs up to 10^9, not {max(costs)}")
    if len(solve(n, list(zip(starts, ends, costs, strict=True)))) < n - 1:
        raise ValueError("expected the edges to connect all the vertices")
    return max(m, 1)
