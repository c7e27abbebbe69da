"""Comparing in blocks gives what a plain comparison of lines gives."""

from concurrent.futures import CancelledError, ThreadPoolExecutor
from itertools import zip_longest
from pathlib import Path
from random import Random

import pytest

from kata.check import blocks, tokens
from kata.check.text import first_miss
from kata.problem.cases import Case
from kata.problem.limits import SPACINGS, Rules
from kata.run.tools import cancel_with
from tests.helpers import write


def plainly(want, got, rules):
    """The number of the line that differs, or 0."""
    want, got = (
        (text.lower() if rules.ignore_case else text).replace(b"\n", b"\n\0").split(b"\0")
        for text in (want, got)
    )
    if rules.spacing == "none":
        words = (
            [(n, word) for n, line in enumerate(lines, 1) for word in line.split()]
            for lines in (want, got)
        )
        pairs = zip_longest(*words, fillvalue=(0, b""))
        return next((a[0] or b[0] for a, b in pairs if a[1] != b[1]), 0)
    key = bytes if rules.spacing == "exact" else bytes.split
    pairs = enumerate(zip_longest(want, got, fillvalue=b""), 1)
    return next((number for number, (a, b) in pairs if key(a) != key(b)), 0)


@pytest.mark.slow
@pytest.mark.parametrize("ignore_case", [False, True])
@pytest.mark.parametrize("spacing", SPACINGS)
def test_the_first_miss_is_on_the_right_line(spacing, ignore_case, monkeypatch):
    rng, rules = Random(0), Rules(spacing, ignore_case)
    parts = [b"a", b"A", b"b ", b" ", b"\t", b"\n", b"\n", b"\r\n"]
    case = Case("t", write("in", ""), Path("answer"))
    for _ in range(400):
        monkeypatch.setattr(blocks, "BLOCK", rng.randint(1, 12))
        monkeypatch.setattr(tokens, "SHORT_LINE", rng.randint(1, 12))
        want = rng.choices(parts, k=rng.randrange(30))
        got = [rng.choice((each, each + b" ")) if b"\n" in each else each for each in want]
        got = rng.choice((got, want)).copy()
        got.insert(rng.randint(0, len(got)), rng.choice([b"", *parts]))
        want, got = b"".join(want), b"".join(got[: rng.choice((99, 99, 20))])
        for old in ("answer", "output"):
            Path(old).unlink(missing_ok=True)
        write("answer", want)
        miss = first_miss(case, write("output", got), rules)
        assert (int(miss.place[5:]) if miss else 0) == plainly(want, got, rules), (want, got)


@pytest.mark.parametrize("spacing", SPACINGS)
def test_a_comparison_on_another_thread_can_be_cancelled(spacing):
    case = Case("t", write("in", ""), write("answer", "1\n"))
    with ThreadPoolExecutor(1, initializer=lambda: cancel_with(lambda: True)) as thread:
        error = thread.submit(first_miss, case, write("output", "2\n"), Rules(spacing)).exception()
    assert isinstance(error, CancelledError)


def test_a_tolerance_is_only_suggested_for_a_large_output():
    case = Case("t", write("in", ""), write("answer", b"0.5\n" * 10**6))
    miss = first_miss(case, write("output", b"0.5000001\n" * 10**6), Rules())
    assert (miss.reason, miss.flags) == ("the last digits differ here; try --tolerance 1e-6", "")
