"""What counts as a query. Its size is N."""

LARGEST = 10**18


def validate(query: str) -> int:
    word = query.strip()
    if word.isascii() and word.isdigit() and len(word) < 100 and 1 <= (n := int(word)) <= LARGEST:
        return n
    raise ValueError("expected one whole number N from 1 to 10^18")
