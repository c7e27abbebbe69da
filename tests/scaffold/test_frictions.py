"""Templates, cph's files, listening by contest, and the scaffold of a classic."""

import json
import time
from pathlib import Path
from types import SimpleNamespace

import pytest

from kata.commands.listen import take
from tests.helpers import as_json, kata, refusal, result, write


def problem(name, answer="2", **more):
    return json.dumps({"name": name, "tests": [{"id": 1, "input": "1", "output": answer}], **more})


def test_a_template_holds_the_title_the_url_and_the_date_as_text():
    write(".config/kata/template.cpp", "/* $title$ */ // $url$ $date$ $other$\n")
    kata(
        "new",
        "p",
        "--language",
        "cpp",
        "--from",
        write("a.json", problem('A */ "b"\\', url="http://a/b")),
    )
    assert (
        Path("p/solution.cpp").read_text()
        == f"/* A * / b */ // http://a/b {time.strftime('%F')} $other$\n"
    )


def test_listen_can_group_by_contest():
    post = SimpleNamespace(refusal="", body=problem("A. One", group="Site - ../Round 9").encode())
    take(post, Path(), ".py", by_contest=True)
    assert Path("site-round-9/a-one/tests/sample_1.in").exists()


def test_each_source_is_judged_on_the_tests_that_cph_keeps_for_it():
    for name, answer in (("a.py", "2"), ("b.py", "3")):
        (
            write(name, "print(2)"),
            write(
                f".cph/{'.' * (answer == '2')}{name}_{'0' * 32}.prob",
                problem(name, answer, timeLimit=30_000),
            ),
        )
    assert result("a.py")["verdict"] == "AC"
    assert [each["verdict"] for each in as_json("test", code=1)["results"]] == ["AC", "WA"]
    assert kata("new", "p", "--from", f".cph/.a.py_{'0' * 32}.prob").returncode == 0


def test_run_takes_the_one_solution_that_is_worked_on():
    kata("practice", "houses")
    write("practice/houses/solution.py", "print('mine')")
    assert kata("run", cwd="practice/houses", input="").stdout == "mine\n"
    write("a.py", ""), write("b.py", "")
    assert "a.py, b.py" in refusal("run")


@pytest.mark.slow
def test_a_new_classic_runs_and_marks_every_part():
    Path("classics").mkdir()
    assert kata("new", "sums", "--classic").returncode == 0
    assert all("TODO" in path.read_text() for path in Path("classics/sums").rglob("*.*"))
    assert Path("testdata/sums/sample_1.in").exists() and kata("test", "sums").returncode == 0
    assert result("classics/sums/best.py", "--full")["score"] == 100
    assert "already exists" in refusal("new", "sums", "--classic")


@pytest.mark.slow
def test_a_contestants_folder_is_never_taken_for_the_course():
    write("a-sum/sol.cpp", ""), write("a-sum/submit.cpp", "")
    assert "no tests" in refusal("test", cwd="a-sum") and "no tests" in refusal("test", "a")
    assert "name one" in refusal("hint", cwd="a-sum")
    assert "did you mean sol.cpp" in refusal("test", "sol.cp", cwd="a-sum")
    write("b-echo/sol.py", "print('mine')"), write("b-echo/gen.py", ""), write("b-echo/1.in", "")
    assert kata("run", "b", input="").stdout == kata("run", "b-echo", input="").stdout == "mine\n"
