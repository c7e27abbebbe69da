"""Comparing outputs: by default, exactly, with a tolerance, by a checker."""

import pytest

from kata.check.tokens import same_token
from kata.problem.limits import Rules
from tests.helpers import ECHO, folder_of_tests, kata, printing, verdict, write


def shown(expected, actual, *flags):
    return kata("test", folder_of_tests("t", ("", expected)), printing(actual), *flags)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("expected", "actual", "flags"),
    [
        ("3\n", b"3\r\n", []),
        ("1 2\n", b"1 2 \n", []),
        ("1 2\n", b"\xef\xbb\xbf 1  2\n\n\n", []),
        ("3", b"3", ["--exact"]),
        ("1 nan\n", b"1.05 nan\n", ["--tolerance", "0.1"]),
    ],
)
def test_accepted(expected, actual, flags):
    assert shown(expected, actual, *flags).returncode == 0


@pytest.mark.slow
@pytest.mark.parametrize(
    ("expected", "actual", "flags", "words"),
    [
        ("1 2\n", b"1 2 \n", ["--exact"], "actual    1·2·\n"),
        ("1 2\n", b"1 2", ["--exact"], "the last line is not ended"),
        ("1 2\n", b"1\n2", [], "only the line breaks differ"),
        ("Yes\n", b"YES\n", [], "only the letter case differs"),
        ("1\n", b"\xff", [], "actual    \\xff"),
        ("1\n", b"\x1b[2J\x07", [], "actual    \\x1b[2J\\x07"),
        ("1\n", b"1\n2\n", [], "WA on 1, line 2"),
        ("1\n2\n", b"1\n", [], "no more lines"),
        ("1 2\n", "1\u00a02\n".encode(), [], "1\\xa02"),
        ("inf\n", b"0\n", ["--tolerance", "0.1"], "expected  inf"),
    ],
)
def test_rejected(expected, actual, flags, words):
    done = shown(expected, actual, *flags)
    assert done.returncode == 1 and words in done.stdout


def test_a_long_line_is_cut_around_the_difference():
    done = shown("7 " * 50_000 + "right" + " 7" * 500, b"7 " * 50_000 + b"wrong" + b" 7" * 500)
    assert "7 right 7" in done.stdout and "7 wrong 7" in done.stdout
    assert all(len(line) <= 80 for line in done.stdout.split("\n") if "repeat" not in line)


@pytest.mark.parametrize(
    ("want", "got", "same"),
    [
        ("1", "1.1", True),
        ("1", "1.11", False),
        ("1000", "1.1e3", True),
        ("0", "-0.1", True),
        ("nan", "NaN", True),
        ("1", "nan", False),
        ("inf", "1e999", False),
        ("10", "1_0", False),
        ("1", "1e99999999999999999999", False),
    ],
)
def test_tolerance(want, got, same):
    assert same_token(want.encode(), got.encode(), Rules("lines", False, 0.1, 0.1)) is same


@pytest.mark.slow
@pytest.mark.parametrize(
    ("last_line", "expected", "code"),
    [
        ("sys.exit(texts != ['in', 'actual', 'expected'])", "AC", 0),
        ("sys.exit('too short')", "WA", 1),
        ("assert False", "WA", 1),
        ("1 / 0", "JE", 2),
        ("import os; os.abort()", "JE", 2),
    ],
)
def test_a_checker_program(last_line, expected, code):
    write(
        "c.py", f"import sys\ntexts = [open(p).read().strip() for p in sys.argv[1:]]\n{last_line}"
    )
    words = folder_of_tests("t", ("in", "expected")), printing(b"actual"), "--checker", "c.py"
    assert verdict(*words) == expected and kata("test", *words).returncode == code


@pytest.mark.parametrize("body", ["1 / 0", "return True", "raise SystemExit"])
def test_a_check_tool_that_fails_is_je(body):
    write("t/problem.toml", "")
    write("t/tools/check.py", f"def check(query, expected, actual):\n    {body}")
    assert verdict(folder_of_tests("t", ("1", "1")), write("s.py", ECHO)) == "JE"
