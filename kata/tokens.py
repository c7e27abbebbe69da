"""Compare two texts token by token."""

import re
from collections.abc import Iterable, Iterator
from decimal import Decimal, DecimalException
from itertools import zip_longest
from os.path import commonprefix
from typing import NamedTuple

from kata.settings import Rules

WORD = re.compile(rb"\S+")
WORD_OR_SPACE = re.compile(rb"\S+|\s+")
NUMBER = re.compile(rb"(?i)[-+]?(?:(?:\d++\.?\d*+|\.\d++)(?:e[-+]?\d++)?|inf|infinity|nan)")
SHORT_LINE = 65_536  # a longer one is not split all at once


class Token(NamedTuple):
    text: bytes
    line: bytes
    line_number: int
    column: int


END = Token(b"", b"", 0, 0)


def same_token(want: bytes, got: bytes, rules: Rules) -> bool:
    if want == got or (rules.ignore_case and want.lower() == got.lower()):
        return True
    if rules.absolute_tolerance is None and rules.relative_tolerance is None:
        return False
    if not (NUMBER.fullmatch(want) and NUMBER.fullmatch(got)):
        return False
    try:  # in decimal, so that 1.1 is within 0.1 of 1
        a, b = Decimal(want.decode()), Decimal(got.decode())
        if not (a.is_finite() and b.is_finite()):
            return a == b or (a.is_nan() and b.is_nan())
        absolute = Decimal(str(rules.absolute_tolerance or 0))
        relative = Decimal(str(rules.relative_tolerance or 0))
        return abs(a - b) <= max(absolute, relative * abs(a))
    except DecimalException:
        return False


def tokens(lines: Iterable[bytes], rules: Rules) -> Iterator[Token]:
    pattern = WORD_OR_SPACE if rules.spacing == "exact" else WORD
    for number, line in enumerate(lines, 1):
        for word in pattern.finditer(line):
            yield Token(word[0], line, number, word.start())


def first_difference(
    expected: Iterable[bytes], actual: Iterable[bytes], rules: Rules
) -> tuple[Token, Token] | None:
    """The first tokens that differ, wherever the lines break. END stands for a missing one."""
    for want, got in zip_longest(tokens(expected, rules), tokens(actual, rules), fillvalue=END):
        if not same_token(want.text, got.text, rules):
            return want, got
    return None


def same_line(want: bytes, got: bytes, rules: Rules) -> bool:
    if want == got:
        return True
    short = len(want) + len(got) < SHORT_LINE
    if short and rules.spacing != "exact" and want.split() == got.split():
        return True
    return first_difference([want], [got], rules) is None


def excerpts(want: Token, got: Token) -> tuple[bytes, bytes]:
    """The two lines, from a little before the place where they part."""
    shared = len(commonprefix([want.text, got.text[: len(want.text)]]))

    def excerpt(token: Token) -> bytes:
        column = token.column + shared
        start = 0 if column <= 50 else column - 20
        return (b"..." if start else b"") + token.line[start : start + 1000].removesuffix(b"\n")

    return excerpt(want), excerpt(got)
