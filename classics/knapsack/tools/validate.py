"""What counts as an input. Its size is N, or 1 where N is 0."""

MOST_ITEMS, HEAVIEST, DEAREST = 100, 3_000, 10**9


def whole_numbers(text: str) -> list[int]:
    words = text.split()
    if not all(word.isascii() and word.isdigit() and len(word) < 20 for word in words):
        raise ValueError("expected whole numbers, with no sign and under 20 digits")
    return list(map(int, words))


def parse(query: str) -> tuple[list[tuple[int, int]], int]:
    numbers = whole_numbers(query)
    if len(numbers) < 2 or len(numbers) != 2 + 2 * numbers[0]:
        raise ValueError("expected N and W, then N weights, each with its value")
    return list(zip(numbers[2::2], numbers[3::2], strict=True)), numbers[1]


def validate(query: str) -> int:
    items, capacity = parse(query)
    if len(items) > MOST_ITEMS or not 1 <= capacity <= HEAVIEST:
        raise ValueError("expected N from 0 to 100, and W from 1 to 3,000")
    for number, (weight, value) in enumerate(items, 1):
        if not (1 <= weight <= HEAVIEST and 1 <= value <= DEAREST):
            raise ValueError(
                f"item {number}: expected a weight of 1 to 3,000, a value of 1 to 10^9"
            )
    return max(len(items), 1)
