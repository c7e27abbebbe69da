"""The simple steps that make an input smaller."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations
from math import isqrt

NUMBER = re.compile(r"((?<![0-9])(?:(?<!\S)-)?[0-9]{1,100}(?![0-9]))")
Steps = Iterable[str]  # one kind of step, taken to different lengths


def numbers_in(query: str) -> list[int]:
    return [int(word) for word in NUMBER.findall(query)]


def below(n: int, fan: int) -> set[int]:
    """Numbers under n: small ones, round ones, and `fan` of them at each distance from n."""
    values = set(range(fan))
    for power in range(n.bit_length()):
        values.update(base**power + nudge for base in (2, 10) for nudge in (-1, 0, 1))
        values.add(n >> power)
    values.update(steps_down(n, fan))
    root = isqrt(n)
    if n - root * root < 2:  # a square often fails for being one
        values.update(k * k + n - root * root for k in steps_down(root, fan))
    return {value for value in values if 0 <= value < n}


def steps_down(n: int, fan: int) -> Iterator[int]:
    step = 1
    while step <= n:
        yield from range(n - step, max(-1, n - step * fan), -step)
        step *= fan


def lowerings(query: str) -> Iterator[Steps]:
    """Lower one number, or several together, which keeps their differences or their ratios."""
    parts = NUMBER.split(query)
    numbers = [int(word) for word in parts[1::2]]
    fan = 64 if len(numbers) == 1 else 16

    def written(changes: dict[int, int]) -> str:
        words = parts.copy()
        for index, value in changes.items():
            words[2 * index + 1] = str(value if numbers[index] >= 0 else -value)
        return "".join(words)

    def shifted(group: Iterable[int]) -> Iterator[str]:
        sizes = {index: abs(numbers[index]) for index in group}
        least = min(sizes.values())
        for value in below(least, fan):
            yield written({index: size - least + value for index, size in sizes.items()})

    def scaled() -> Iterator[str]:
        most = max(map(abs, numbers))
        for value in below(most, fan):
            yield written({index: abs(n) * value // most for index, n in enumerate(numbers)})

    every = range(len(numbers))
    yield from (shifted([index]) for index in every)
    if len(numbers) > 1:
        yield scaled()
    for value in sorted(set(map(abs, numbers)) - {0})[:16]:  # as when a label is not in use
        if len(higher := [index for index in every if abs(numbers[index]) >= value]) > 1:
            yield shifted(higher)
    if 1 < len(numbers) <= 6:
        yield from (shifted(pair) for pair in combinations(every, 2))
        yield shifted(every)


def removals(query: str) -> Iterator[Steps]:
    """Drop a run of lines or of words, with and without lowering a count that stands before it."""

    def without(pieces: list[str], start: int, length: int) -> Iterator[str]:
        before, after = "".join(pieces[:start]), "".join(pieces[start + length :])
        after = after.lstrip(" \t") if before.endswith("\n") else after
        yield (before + after).strip()
        for count in list(NUMBER.finditer(before))[:2]:
            lowered = f"{before[: count.start()]}{int(count[0]) - length}{before[count.end() :]}"
            yield (lowered + after).strip()

    for pieces in (query.splitlines(keepends=True), re.findall(r"\n|[ \t]*\S+", query)):
        length = len(pieces) // 2
        while length:
            starts = range(len(pieces) - length, -1, -length)
            yield from (without(pieces, start, length) for start in starts)
            length //= 2
