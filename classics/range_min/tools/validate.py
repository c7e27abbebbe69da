"""What counts as an input. Its size is the larger of N and Q."""

MOST = 500_000
LARGEST = 10**9


def validate(query: str) -> int:
    words = query.split()
    digits = "".join(words)
    if not (digits.isascii() and digits.isdigit() and max(map(len, words)) < 20):
        raise ValueError("expected whole numbers, with no sign and under 20 digits")
    widths = [len(line.split()) for line in query.splitlines() if line.strip()]
    if widths[0] != 2:
        raise ValueError("expected N and Q on the first line")
    n, q, *numbers = map(int, words)
    if not (1 <= n <= MOST and 1 <= q <= MOST):
        raise ValueError(f"expected N and Q from 1 to {MOST:,}, not {n} and {q}")
    if widths[1:] != [n] + [2] * q:
        raise ValueError(f"expected a line of {n} values, then {q} lines of two numbers")
    if (value := max(numbers[:n])) > LARGEST:
        raise ValueError(f"expected values up to 10^9, not {value}")
    for start, stop in zip(numbers[n::2], numbers[n + 1 :: 2], strict=True):
        if not start < stop <= n:
            raise ValueError(f"expected l r with l < r <= {n}, not {start} {stop}")
    return max(n, q)
