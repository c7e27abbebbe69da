"""Compare two texts token by token."""

import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from os.path import commonprefix
from typing import NamedTuple

from kata.problem.limits import Rules

WORD = re.compile(rb"\S+")
WORD_OR_SPACE = re.compile(rb"\S+|\s+")
WORD_START = re.compile(rb"(?<=\s)\S|\Z")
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
    absolute, relative = rules.absolute_tolerance or 0, rules.relative_tolerance or 0
    if rules.exact_integers and want.lstrip(b"+-").isdigit():
        absolute = relative = 0
    x, y = float(want), float(got)
    if abs(x - y) + 1e-15 * abs(x) < 0.99 * max(absolute, relative * abs(x)):
        return True  # well inside the tolerance, so floats are precise enough
    return within(want, got, absolute, relative)


def within(want: bytes, got: bytes, absolute: float, relative: float) -> bool:
    """In decimal, so that 1.1 is within 0.1 of 1."""
    from decimal import Decimal, DecimalException  # most runs compare no number

    try:
        a, b = Decimal(want.decode()), Decimal(got.decode())
        if not (a.is_finite() and b.is_finite()):
            return a == b or (a.is_nan() and b.is_nan())
        return abs(a - b) <= max(Decimal(str(absolute)), Decimal(str(relative)) * abs(a))
    except DecimalException:
        return False


def tokens(lines: Iterable[bytes], rules: Rules) -> Iterator[Token]:
    pattern = WORD_OR_SPACE if rules.spacing == "exact" else WORD
    for number, line in enumerate(lines, 1):
        for word in pattern.finditer(line):
            yield Token(word[0], line, number, word.start())


class Reader:
    """Gives bare tokens, a piece of a line at a time, and can say where one of that piece lies."""

    def __init__(self, lines: Iterable[bytes], rules: Rules) -> None:
        self.lines, self.rules = lines, rules
        self.place = b"", 0, 0, 0  # the line, its number, the piece's start, the tokens before it

    def pieces(self) -> Iterator[list[bytes]]:
        split = WORD_OR_SPACE.findall if self.rules.spacing == "exact" else bytes.split
        before = 0
        for number, line in enumerate(self.lines, 1):
            start = 0
            while start < len(line):
                cut = len(line) > SHORT_LINE and WORD_START.search(line, start + SHORT_LINE)
                end = cut.start() if cut else len(line)
                self.place = line, number, start, before
                yield (piece := split(line[start:end]))
                start, before = end, before + len(piece)

    def token(self, index: int) -> Token:
        line, number, start, before = self.place
        token = next(islice(tokens([line[start:]], self.rules), index - before, None))
        return Token(token.text, line, number, start + token.column)


def first_difference(
    expected: Iterable[bytes], actual: Iterable[bytes], rules: Rules
) -> tuple[Token, Token] | None:
    """The first tokens that differ, wherever the lines break. END stands for a missing one."""
    one, other = Reader(expected, rules), Reader(actual, rules)
    wants, gots = chain.from_iterable(one.pieces()), chain.from_iterable(other.pieces())
    for index, (want, got) in enumerate(zip_longest(wants, gots, fillvalue=b"")):
        if want != got and not same_token(want, got, rules):
            return one.token(index) if want else END, other.token(index) if got else END
    return None


def line_difference(want: bytes, got: bytes, rules: Rules) -> tuple[Token, Token] | None:
    if want == got:
        return None
    if len(want) + len(got) < SHORT_LINE and rules.spacing != "exact":
        wants, gots = want.split(), got.split()
        if wants == gots or (
            len(wants) == len(gots)
            and all(same_token(a, b, rules) for a, b in zip(wants, gots, strict=True))
        ):
            return None
    return first_difference([want], [got], rules)


def same_line(want: bytes, got: bytes, rules: Rules) -> bool:
    return line_difference(want, got, rules) is None


def excerpts(want: Token, got: Token) -> tuple[bytes, bytes]:
    """The two lines, from a little before the place where they part."""
    shared = len(commonprefix([want.text, got.text[: len(want.text)]]))

    def excerpt(token: Token) -> bytes:
        column = token.column + shared
        start = 0 if column <= 50 else column - 20
        return (b"..." if start else b"") + token.line[start : start + 1000].removesuffix(b"\n")

    return excerpt(want), excerpt(got)
