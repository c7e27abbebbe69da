"""What counts as an input. Its size is the largest number.

Any of them may be above 10^12, as in the published data.
"""

MOST_NUMBERS, LARGEST = 100, 10**18


def whole_numbers(text: str) -> list[int]:
    words = text.split()
    if not all(word.isascii() and word.isdigit() and len(word) < 20 for word in words):
        raise ValueError("expected whole numbers, with no sign and under 20 digits")
    return list(map(int, words))


def validate(query: str) -> int:
    q, *numbers = whole_numbers(query) or [0]
    if not 1 <= q == len(numbers) <= MOST_NUMBERS:
        raise ValueError("expected Q from 1 to 100, and that many numbers")
    if not 1 <= min(numbers) <= max(numbers) <= LARGEST:
        raise ValueError("expected numbers from 1 to 10^18")
    return max(numbers)
