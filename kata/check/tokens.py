"""Compare two texts token by token."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from kata.problem.limits import Rules
from kata.run.tools import stop_if_cancelled

WORD = re.compile(rb"\S+")
WORD_OR_SPACE = re.compile(rb"\S+|\s+")
WORD_START = re.compile(rb"\s(?=\S)")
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
    """Gives bare tokens, a span of text at a time, and can say where one of that span lies.
    Each of the `lines` may also be a block of several."""

    def __init__(self, lines: Iterable[bytes], rules: Rules) -> None:
        self.lines, self.rules = iter(lines), rules
        self.block, self.number = b"", 0  # with that of its first line
        self.start = self.end = self.before = 0  # of the span; the tokens before it
        self.advance()

    @property
    def span(self) -> bytes:
        return self.block[self.start : self.end]

    def advance(self) -> None:
        if self.end == len(self.block):
            self.number += self.block.count(b"\n") or 1
            self.block, self.end = next(self.lines, b""), 0
        self.start, self.end = self.end, len(self.block)
        if self.end - self.start > SHORT_LINE:
            stop_if_cancelled()
            cut = WORD_START.search(self.block, self.start + SHORT_LINE)
            self.end = cut.end() if cut else self.end

    def pieces(self) -> Iterator[list[bytes]]:
        split = WORD_OR_SPACE.findall if self.rules.spacing == "exact" else bytes.split
        while self.block:
            if piece := split(self.span):
                yield piece
            self.before += len(piece)
            self.advance()

    def token(self, index: int) -> Token:
        token = next(islice(tokens([self.span], self.rules), index - self.before, None))
        block, at = self.block, self.start + token.column
        start, end = block.rfind(b"\n", 0, at) + 1, block.find(b"\n", at) + 1 or len(block)
        number = self.number + block.count(b"\n", 0, start)
        return Token(token.text, block[start:end], number, at - start)


def first_difference(
    expected: Iterable[bytes], actual: Iterable[bytes], rules: Rules
) -> tuple[Token, Token] | None:
    """The first tokens that differ, wherever the lines break. END stands for a missing one."""
    one, other = Reader(expected, rules), Reader(actual, rules)
    while one.block and one.span == other.span:
        one.advance()
        other.advance()
    pieces, done = (one.pieces(), other.pieces()), 0
    wants, gots = next(pieces[0], []), next(pieces[1], [])
    while wants and gots:
        count = min(len(wants), len(gots))
        if wants[:count] != gots[:count]:
            for index, (want, got) in enumerate(zip(wants, gots, strict=False), done):
                if want != got and not same_token(want, got, rules):
                    return one.token(index), other.token(index)
        done += count
        wants, gots = wants[count:] or next(pieces[0], []), gots[count:] or next(pieces[1], [])
    if not (wants or gots):
        return None
    return one.token(done) if wants else END, other.token(done) if gots else END


def line_difference(want: bytes, got: bytes, rules: Rules) -> tuple[Token, Token] | None:
    if len(want) + len(got) < SHORT_LINE and same_line(want, got, rules):
        return None
    return first_difference([want], [got], rules)


def same_line(want: bytes, got: bytes, rules: Rules) -> bool:
    if want == got:
        return True
    if len(want) + len(got) >= SHORT_LINE or rules.spacing == "exact":
        return not first_difference([want], [got], rules)
    wants, gots = want.split(), got.split()
    return wants == gots or (
        len(wants) == len(gots)
        and all(same_token(a, b, rules) for a, b in zip(wants, gots, strict=True))
    )


def excerpts(want: Token, got: Token) -> tuple[bytes, bytes]:
    """The two lines, from a little before the place where they part."""
    start = memoryview(want.text)
    lengths = range(1, len(start) + 1)
    shared = bisect_left(lengths, True, key=lambda n: not got.text.startswith(start[:n]))

    def excerpt(token: Token) -> bytes:
        column = token.column + shared
        start = 0 if column <= 50 else column - 20
        return (b"..." if start else b"") + token.line[start : start + 1000].removesuffix(b"\n")

    return excerpt(want), excerpt(got)
