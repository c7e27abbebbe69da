"""What counts as a query. Its size is n."""

LARGEST = 10**18


def is_count(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) < 4000  # Python stops at 4300


def validate(query: str) -> int:
    words = query.split()
    if len(words) != 5 or not all(map(is_count, words)):
        raise ValueError("expected five whole numbers n x1 y1 x2 y2")
    n, *coordinates = map(int, words)
    if not max(coordinates) < n <= LARGEST:
        raise ValueError("expected n from 1 to 10^18 and coordinates from 0 to n-1")
    return n
