"""What counts as an input. Its size is the largest n. Sizes start at 1, so that stands for 2."""

MOST_CASES, LARGEST = 100, 2 * 10**9


def whole_numbers(text: str) -> list[int]:
    words = text.split()
    if not all(word.isascii() and word.isdigit() and len(word) < 20 for word in words):
        raise ValueError("expected whole numbers, with no sign and under 20 digits")
    return list(map(int, words))


def validate(query: str) -> int:
    t, *cases = whole_numbers(query) or [0]
    if not 1 <= t == len(cases) <= MOST_CASES:
        raise ValueError("expected T from 1 to 100, and that many numbers")
    if not 2 <= min(cases) <= max(cases) <= LARGEST:
        raise ValueError("expected each n from 2 to 2,000,000,000")
    return max(cases) if max(cases) > 2 else 1
