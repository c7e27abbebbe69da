"""Accept any shortest walk."""

import re

from .validate import LARGEST, is_count

STEPS = {"East": (1, 0), "West": (-1, 0), "North": (0, 1), "South": (0, -1)}


def read_walk(answer: str) -> list[tuple[str, int]]:
    words = answer.split()
    if words == ["-"]:
        return []
    ways, counts = words[::2], words[1::2]
    if not words or len(words) % 2:
        raise ValueError("expected direction and count pairs, or -")
    if not all(way in STEPS for way in ways):
        raise ValueError("a direction is East, West, North or South")
    if not all(map(is_count, counts)):
        raise ValueError("a count is a whole number from 0 up")
    return list(zip(ways, map(int, counts), strict=True))


def is_too_large(word: str) -> bool:
    return word.isascii() and word.isdigit() and int(word.lstrip("0")[:20] or "0") > LARGEST


def check(query: str, expected: str, actual: str) -> str | None:
    n, x1, y1, x2, y2 = map(int, query.split())
    if negative := re.search(r"(?<!\S)-0*[1-9][0-9]*", actual):
        return f"has a negative count, {negative[0][:30]}: the wrong way round, or an overflow"
    if any(is_too_large(word) for word in actual.split()):
        return "has a count above 10^18, which is more than any map needs: an overflow?"
    try:
        walk = read_walk(actual)
    except ValueError as error:
        return f"cannot be read: {error}"
    x = (x1 + sum(STEPS[way][0] * count for way, count in walk)) % n
    y = (y1 + sum(STEPS[way][1] * count for way, count in walk)) % n
    if (x, y) != (x2, y2):
        return f"ends on ({x}, {y}), not on ({x2}, {y2})"
    moves = sum(count for _, count in walk)
    enough = sum(min(gap, n - gap) for gap in (abs(x2 - x1), abs(y2 - y1)))
    if moves > enough:
        return f"takes {moves} moves where {enough} {'is' if enough == 1 else 'are'} enough"
    return None
