"""What counts as an input. Its size is the sum of N over the cases."""

MOST_CASES, MOST_WIRES, HIGHEST = 100, 200_000, 10**9


def validate(query: str) -> int:
    words = query.split()
    digits = "".join(words)
    if not (digits.isascii() and digits.isdigit() and max(map(len, words)) < 20):
        raise ValueError("expected whole numbers, with no sign and under 20 digits")
    t, *numbers = map(int, words)
    if not 1 <= t <= MOST_CASES:
        raise ValueError(f"expected T from 1 to {MOST_CASES}, not {t}")
    at, total, widths = 0, 0, [1]
    for case in range(1, t + 1):
        n = numbers[at] if at < len(numbers) else 0
        heights = numbers[at + 1 : at + 1 + 2 * n]
        if not 0 < 2 * n == len(heights):
            raise ValueError(f"case {case}: expected N from 1, then N lines of A B")
        if not 1 <= min(heights) <= max(heights) <= HIGHEST:
            raise ValueError(f"case {case}: expected heights from 1 to 10^9")
        if len(set(heights[::2])) < n or len(set(heights[1::2])) < n:
            raise ValueError(f"case {case}: expected no two wires to share an A or a B")
        at, total = at + 1 + 2 * n, total + n
        widths += [1] + [2] * n
    if widths != [len(line.split()) for line in query.splitlines() if line.strip()]:
        raise ValueError(f"expected {t} cases and no more, with T, each N and each A B on a line")
    if total > MOST_WIRES:
        raise ValueError(f"expected the sum of N to be at most {MOST_WIRES:,}, not {total}")
    return total
