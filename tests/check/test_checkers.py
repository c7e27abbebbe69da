"""Checker programs: how they are called, and how a broken one is told from one that rejects."""

import pytest

from tests.helpers import as_json, folder_of_tests, kata, needs, printing, write

SH = "#!/bin/sh\n"
BASH = "#!/usr/bin/env bash\n"
JAVA = "public class C { public static void main(String[] a) { %s } }"
GO = 'package main\nimport "os"\nfunc main() { %s; os.Exit(1) }'
CHATTER = "import sys; print('.' * 9000, end='', flush=True)\n"


def judged(name, source, *flags):
    write(name, source).chmod(0o755)
    words = folder_of_tests("t", ("in", "expected")), printing(b"actual"), "--checker", name
    [result] = as_json("test", *words, *flags)["results"]
    return result["verdict"], result["cases"][0]["reason"]


def using(program, *row):
    return pytest.param(*row, marks=needs(program), id=f"{program}-{row[-1]}")


def saying(words, code):
    return f"import sys; print({words!r}, file=sys.stderr); sys.exit({code})"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("c.sh", SH + "no_such_command", "no_such_command"),
        ("c.sh", SH + "no_such_command || exit 1", "no_such_command"),
        ("c.sh", SH + "no_such_command; exit 0", "no_such_command"),
        ("c.sh", SH + "if then", "yntax error"),
        ("c.py", CHATTER + "1 / 0", "ZeroDivisionError"),
        ("c.py", "try: assert 0\nexcept AssertionError: typo", "NameError"),
        ("c.py", "import os; os.abort()", "SIGABRT"),
        ("c.py", saying("FAIL the answer is worse", 3), "FAIL the answer is worse"),
        ("c.py", saying("points 0.5", 7), "points are not supported"),
        ("c.py", "exit(42)", "--protocol kattis"),
        ("c.py", "exit(43)", "--protocol kattis"),
        using("bash", "c.sh", BASH + "no_such_command || exit 1", "command not found"),
        using("node", "c.js", "null.x", "TypeError"),
        using("node", "c.js", "throw 'oops'", "exit code 1"),
        using("node", "c.js", "Promise.reject(new RangeError('x'))", "RangeError"),
        using("ruby", "c.rb", "typo", "NameError"),
        using("ruby", "c.rb", "raise %(two\nlines)", "RuntimeError"),
        using("go", "c.go", GO % "_ = os.Args[9]", "index out of range"),
        using("javac", "C.java", JAVA % "a[9].length();", "ArrayIndexOutOfBounds"),
    ],
)
def test_a_broken_checker_is_a_judge_error(name, source, words):
    verdict, reason = judged(name, source)
    assert verdict == "JE" and words in reason


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("c.py", saying("wrong answer 1st words differ", 1), "1st words differ"),
        ("c.py", saying("wrong output format", 2), "wrong output format"),
        ("c.py", saying("three mistakes", 3), "three mistakes"),
        ("c.py", saying("FAIL: too long", 1), "too long"),
        ("c.py", saying("case 1: line 2: syntax error", 1), "syntax error"),
        ("c.py", saying("got 'Traceback (most recent call last):'", 1), "got"),
        ("c.py", "import sys; exit(f'{sys.argv[2]}: line 1: key: not found')", "not found"),
        ("c.py", CHATTER + "assert 0, 'too long'", "(AssertionError: too long)"),
        ("c.sh", SH + 'cmp -s "$2" "$3"', "exit code 1"),
        using("node", "c.js", "console.error('Error: no'); process.exit(1)", "Error: no"),
        using("node", "c.js", "require('assert')(false, 'too long')", "too long"),
        using("ruby", "c.rb", "abort 'too long'", "too long"),
        using("go", "c.go", GO % 'println("too long")', "too long"),
        using("javac", "C.java", JAVA % "System.exit(1);", "exit code 1"),
    ],
)
def test_a_rejection_is_a_wrong_answer(name, source, words):
    verdict, reason = judged(name, source)
    assert verdict == "WA" and words in reason


@pytest.mark.parametrize("line", ["#!/no/such-shell", "#!/usr/bin/env such-shell"])
def test_a_checker_that_cannot_start_is_je(line):
    write("c", line + "\n").chmod(0o755)
    words = folder_of_tests("t", ("in", "expected")), printing(b"actual"), "--checker", "c"
    done = kata("test", *words)
    assert done.returncode == 2 and "JE" in done.stdout + done.stderr
    assert "such-shell" in done.stdout + done.stderr


def test_testlib_gives_input_output_and_answer():
    source = "import sys; exit(' '.join(open(name).read().strip() for name in sys.argv[1:]))"
    assert judged("c.py", source) == ("WA", "the checker rejects it (in actual expected)")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "expected", "words"),
    [(42, "AC", ""), (43, "WA", "(in expected actual)"), (0, "JE", "42 or 43"), (1, "JE", "43")],
)
def test_kattis_gives_input_answer_a_folder_and_the_output_on_stdin(code, expected, words):
    source = f"""
        import sys
        _, input, answer, feedback = sys.argv
        with open(feedback + "judgemessage.txt", "w") as message:
            print(*(open(each).read().strip() for each in (input, answer, 0)), file=message)
        exit({code})
    """
    verdict, reason = judged("c.py", source, "--protocol", "kattis")
    assert verdict == expected and words in (reason or "")
