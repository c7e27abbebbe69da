"""kata test: finding problems, scripts and tests, and reporting on them."""

import json
import os
import pty
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import (
    ECHO,
    KATA,
    ROOT,
    as_json,
    folder_of_tests,
    kata,
    ordf10_with,
    printing,
    refusal,
    result,
    verdict,
    write,
)

ONE_QUERY = "print(input())"


def own_kata(toml="one_query_per_line = true", input="1\n2\n3\n", answer="1\n2\n3\n"):
    write("mine/problem.toml", toml)
    write("mine/echo.py", ECHO)
    return folder_of_tests("mine", (input, answer))


@pytest.mark.slow
def test_the_front_door_replays_everything():
    done = subprocess.run([sys.executable, ROOT / "run_tests.py", "--json"], capture_output=True)
    results = {(r["problem"], r["solution"]): r for r in json.loads(done.stdout)["results"]}
    assert done.returncode == 0 and all(each["as_declared"] for each in results.values())
    assert results["torus_nav", "pitfalls/no_wrap.py"]["verdict"] == "WA"
    cases = results["ordf10", "grid_fill.py"]["cases"]
    assert [case["verdict"] for case in cases] == ["AC", "AC", "AC", "SKIP"]
    assert all(cases[0][key] > 0 for key in ("wall_s", "cpu_s", "peak_mib"))


def test_a_failure_names_the_query_and_its_commands_work():
    done = kata("test", "ordf10", ordf10_with("if n == 6772: return 'oops'"))
    assert done.returncode == 1
    for line in ("input     6772", "expected  6771,6773,6677,7009", "actual    oops", " 4/5 "):
        assert line in done.stdout
    for label, words in (("picture", "[6772]"), ("repeat", "oops")):
        line = next(line for line in done.stdout.splitlines() if line.startswith(f"  {label}"))
        command = line.removeprefix(f"  {label}").replace("python3", sys.executable, 1)
        assert words in subprocess.run(command, shell=True, capture_output=True, text=True).stdout


def test_verbose_lists_every_vector():
    write("v.txt", "7\t10\t9,25,-,11\n8\t1\twrong\n")
    rows = [
        line.split()
        for line in kata("test", "ordf10", "mirror", "--vectors", "v.txt", "-v").stdout.split("\n")
    ]
    assert ["v", "7", "AC", "10", "9,25,-,11", "9,25,-,11"] in rows
    assert ["v", "8", "WA", "1", "wrong", "-,2,-,4"] in rows


def test_pitfalls_meet_vectors_only_when_named():
    write("v.txt", "0 10 9,25,-,11")
    results = as_json("test", "ordf10", "--vectors", "v.txt", code=0)["results"]
    assert not any("pitfalls" in each["solution"] for each in results)
    assert result("ordf10", "float_sqrt", "--vectors", "v.txt")["as_declared"]


def test_vectors_share_a_process_only_where_the_problem_allows():
    write("v.txt", 'test("a ", "a ");\ntest("", "");\ntest("c", "c")')
    script = write("one.py", ONE_QUERY)
    assert len(result(own_kata(""), script, "--vectors", "v.txt", "--exact")["cases"]) == 3
    together = result(own_kata(), "echo.py", "--vectors", "v.txt", "--exact")
    assert (together["verdict"], [c["queries"] for c in together["cases"]]) == ("AC", [2, 1])


def test_a_script_dropped_into_a_problem_is_replayed():
    shutil.copytree(ROOT / "ordf10", "ordf10")
    shutil.copytree(ROOT / "testdata", "testdata")
    write("ordf10/dropped.py", ECHO)
    results = as_json("test", "ordf10", "--case", "published", code=1)["results"]
    assert [each["solution"] for each in results if not each["as_declared"]] == ["dropped.py"]
    assert verdict("ordf10/dropped.py") == "WA"


def test_a_problem_needs_no_settings():
    write("third/echo.py", ECHO)
    folder_of_tests("testdata/third", ("a\n", "a\n"))
    assert verdict("third") == "AC"


@pytest.mark.parametrize(("source", "code"), [("print(0)", 0), (ECHO, 1), ("1 / 0", 1)])
def test_a_pitfall_must_fail_as_declared(source, code):
    own_kata('[solutions]\n"pitfalls/p.py" = { verdict = "WA" }')
    write("mine/pitfalls/p.py", source)
    assert kata("test", "mine").returncode == code


def test_the_verdict_is_that_of_the_first_failing_case():
    tests = folder_of_tests("t", *[(f"{n}\n", "ok\n") for n in range(1, 12)])
    script = write(
        "s.py",
        "import time; n = int(input()); time.sleep(.3 * (n == 2)); print('ok' * (n != 2)); 1 / (n - 10)",
    )
    assert verdict(tests, script, "-j", "1") == verdict(tests, script, "-j", "11") == "WA"


@pytest.mark.slow
def test_a_one_query_solution_is_told_of_each():
    lines = "".join(f"{n}\n" for n in range(500))
    problem, script = own_kata(input=lines, answer=lines), write("one.py", ONE_QUERY)
    assert "only the first line; --each" in kata("test", problem, script).stdout
    done = kata("test", problem, script, "--each")
    assert done.returncode == 0 and "100 of 500" in done.stdout


@pytest.mark.slow
def test_nothing_to_judge_is_never_a_pass():
    Path("empty").mkdir()
    script = write("s.py", ECHO)
    assert "no tests" in refusal("test", "empty", script)
    assert "no solution" in refusal("test", folder_of_tests("t", ("1", "1")))
    assert "expected one of published" in refusal("test", "ordf10", "--case", "nope")
    assert "range" in refusal("test", "ordf10", "grid_fill", "--case", "huge")
    assert "ordf10, torus_nav" in refusal("test", "nope")
    assert "no such file" in refusal("test", "ordf10", "nope.py")
    assert "expected a number" in refusal("test", "--time-limit", "nan")


def test_an_input_without_an_answer_is_named():
    write("t/lonely.in", "1")
    assert "t/lonely.in" in refusal("test", folder_of_tests("t", ("1", "1")), write("s.py", ECHO))


def test_two_answers_that_differ_are_refused():
    write("t/1.ans", "2")
    assert "differ" in refusal("test", folder_of_tests("t", ("1", "1")), write("s.py", ECHO))


def test_an_oj_folder_is_taken_as_it_stands():
    folder_of_tests("abc/test", ("1\n", "1\n"))
    write("abc/a.out", b"\x7fELF")
    assert result(write("abc/main.py", ECHO))["cases"][0]["name"] == "1"


@pytest.mark.slow
@pytest.mark.parametrize("per_line", ["true", "false"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_test_files_and_settings_however_they_were_saved(encoding, per_line):
    saved = "1\r\né\r\n3".encode(encoding)
    own_kata(f"title = 'é'\r\none_query_per_line = {per_line}".encode(encoding), saved, saved)
    script = write(
        "s.py", "assert open(0, 'rb').read() == '1\\né\\n3\\n'.encode(); print('1\\né\\n3')"
    )
    assert verdict("mine", script) == "AC"


def test_blank_lines_are_no_queries_but_may_be_answers():
    assert verdict(own_kata(input="\n1\n\n2\n", answer="1\n\n\n2\n\n")) == "AC"
    assert verdict(own_kata(answer="a\n\nc\n"), printing(b"a\n\nc\n")) == "AC"
    assert "expected 3 answers" in refusal("test", own_kata(answer="1\n2\n"))


def test_an_odd_character_is_named():
    assert "NUL" in refusal("test", own_kata(input="1\n".encode("utf-16-le")))
    assert "full-width space" in kata("test", own_kata("", "1 2", "1\u30002")).stdout


def test_a_file_past_the_limit_is_refused():
    os.truncate(Path(own_kata(), "1.in"), 2**28 + 1)
    assert "at most 256 MiB" in refusal("test", "mine")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("toml", "words"),
    [
        ("\ntime_limt = 1", "problem.toml:2: time_limt: unknown key"),
        ("time_limit = '2'", "expected a number"),
        ("time_limit = 0", "above 0"),
        ("format = 2", "newer kata"),
        ("reference = 'nope.py'", "does not exist"),
        ("[solutions]\n'echo.py' = { range = 3 }", "range: unknown key"),
        ("[solutions]\n'echo.py' = { max_size = 3 }", "validate.py"),
        ("title\u3000= 'a'", "full-width space"),
        ("\n# 題\n".encode("shift_jis"), "problem.toml:2: not UTF-8"),
    ],
)
def test_a_fault_in_the_settings_is_named(toml, words):
    assert words in refusal("test", own_kata(toml))


def test_an_invalid_query_is_the_fault_of_the_test_file():
    write("mine/tools/validate.py", "def validate(query):\n    return int(query)")
    assert "mine/1.in:3" in refusal("test", own_kata(input="1\n\nx\n", answer="1\nx\n"))


def test_colour_appears_only_on_a_terminal_that_wants_it():
    def on_terminal(**environment):
        screen, terminal = pty.openpty()
        env = {**os.environ, "TERM": "xterm", **environment}
        subprocess.run([*KATA, "test", "mine"], stdout=terminal, env=env, check=True)
        shown = os.read(screen, 65536)
        os.close(screen)
        os.close(terminal)
        return shown

    assert "\x1b" not in kata("test", own_kata()).stdout
    assert b"\x1b[32m" in on_terminal()
    assert b"\x1b" not in on_terminal(NO_COLOR="1")


def test_the_runner_knows_no_problem_by_name():
    texts = [path.read_text() for path in ROOT.glob("kata/**/*.py")]
    assert texts and not any("ordf10" in text or "torus_nav" in text for text in texts)
