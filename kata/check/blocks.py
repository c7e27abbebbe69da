"""Read two outputs in blocks of lines, and pass quickly over the blocks that agree."""

import codecs
from collections.abc import Iterator
from io import BytesIO
from itertools import zip_longest
from pathlib import Path

from kata.problem.limits import Rules
from kata.run.tools import stop_if_cancelled

BLOCK = 2**16
TO_SPACES = bytes.maketrans(b"\t\r\v\f", b"    ")


def blocks_of(path: Path, rules: Rules) -> Iterator[bytes]:
    """Each holds whole lines."""
    with open(path, "rb") as file:
        if rules.spacing != "exact" and file.peek().startswith(codecs.BOM_UTF8):
            file.read(len(codecs.BOM_UTF8))
        while block := file.read(BLOCK):
            stop_if_cancelled()
            yield block if block.endswith(b"\n") else block + file.readline()


def line_count(block: bytes) -> int:
    return block.count(b"\n") + (block[-1:] not in (b"", b"\n"))


def end_of_lines(block: bytes, count: int) -> int:
    """Where its first `count` lines end."""
    low, high = 0, len(block)
    while high - low > 1:
        middle = (low + high) // 2
        if (before := block.count(b"\n", low, middle)) >= count:
            high = middle
        else:
            low, count = middle, count - before
    return high


def paired(answer: Path, output: Path, rules: Rules) -> Iterator[tuple[int, bytes, bytes]]:
    """A count of lines, and that many of each file. A file that has ended gives none."""
    wants, gots, want, got = blocks_of(answer, rules), blocks_of(output, rules), b"", b""
    while any((want := want or next(wants, b""), got := got or next(gots, b""))):
        if want == got or not (want and got):
            count, ends = line_count(want or got), (len(want), len(got))
        else:
            count = min(line_count(want), line_count(got))
            ends = end_of_lines(want, count), end_of_lines(got, count)
        yield count, want[: ends[0]], got[: ends[1]]
        want, got = want[ends[0] :], got[ends[1] :]


def tidy(block: bytes, rules: Rules) -> bytes:
    """With single spaces between words, and none elsewhere."""
    block = (block.lower() if rules.ignore_case else block).translate(TO_SPACES)
    if b" " in block:
        while b"  " in block:
            block = block.replace(b"  ", b" ")
        block = block.replace(b" \n", b"\n").replace(b"\n ", b"\n").strip(b" ")
    return block.rstrip(b"\n")


def doubtful_lines(
    answer: Path, output: Path, rules: Rules
) -> Iterator[tuple[int, bytes | None, bytes | None]]:
    """The lines that may differ, each pair with its number. None stands for a missing one."""
    first = 1
    for count, want, got in paired(answer, output, rules):
        can_tidy = rules.spacing != "exact" and len(want) + len(got) < 8 * BLOCK
        if want != got and not (can_tidy and tidy(want, rules) == tidy(got, rules)):
            for number, (a, b) in enumerate(zip_longest(BytesIO(want), BytesIO(got)), first):
                if a != b:
                    yield number, a, b
        first += count
