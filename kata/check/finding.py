"""What checking an output finds."""

from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO
from itertools import chain, islice
from pathlib import Path

from kata.base.textfile import decode, head
from kata.check.blocks import blocks_of
from kata.problem.cases import Case
from kata.problem.limits import Rules

SHOWN = 4096


@dataclass(frozen=True)
class Answer:
    """One answer beside the expected one. It is right if there is no reason against it."""

    place: str
    query: str
    expected: str | None  # None where the text has ended
    actual: str | None
    reason: str | None
    index: int | None = None  # of its query, where each line is one
    flags: str = ""  # those that would accept the whole output


@dataclass(frozen=True)
class Finding:
    passed: int | None = None  # None where only the whole output is judged
    miss: Answer | None = None  # the first
    answers: tuple[Answer, ...] = ()  # all of them, if asked for
    only_first_line: bool = False


def lines_of(path: Path, rules: Rules) -> Iterator[bytes]:
    return chain.from_iterable(map(BytesIO, blocks_of(path, rules)))


def clip(line: bytes | None) -> str | None:
    return None if line is None else decode(line[:SHOWN].removesuffix(b"\n"))


def whole_finding(case: Case, output: Path, reason: str | None, verbose: bool) -> Finding:
    if reason is None and not verbose:
        return Finding()
    texts = (head(path).removesuffix("\n") for path in (case.input, case.answer, output))
    answer = Answer("", next(texts), next(texts), next(texts), reason)
    return Finding(None, None if reason is None else answer, (answer,) if verbose else ())


def only_first_line(case: Case, output: Path) -> bool:
    filled = (line for line in lines_of(output, Rules()) if not line.isspace())
    return (case.queries or 1) > 1 and len(list(islice(filled, 2))) == 1
