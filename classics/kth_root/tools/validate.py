"""What counts as an input. Its size is T, or the bits of the largest A if that is more.

T may be as large as in the published data.
"""

MOST_QUERIES, BITS = 500_000, 64


def validate(query: str) -> int:
    words = query.split()
    digits = "".join(words)
    if not (digits.isascii() and digits.isdigit()) or max(map(len, words)) > 40:
        raise ValueError("expected whole numbers: T, then T pairs A K")
    t, *numbers = map(int, words)
    if len(numbers) != 2 * t or not 1 <= t <= MOST_QUERIES:
        raise ValueError("expected T from 1 to 500000, and that many pairs A K")
    bits, degrees = max(numbers[::2]).bit_length(), numbers[1::2]
    if bits > BITS or not 1 <= min(degrees) <= max(degrees) <= BITS:
        raise ValueError("expected A from 0 to 2^64 - 1, and K from 1 to 64")
    return max(t, bits)
