"""kata list, practice, --full and add."""

import os
import shutil
from pathlib import Path

import pytest

from tests.helpers import (
    ROOT,
    as_json,
    doubler,
    doubling,
    folder_of_tests,
    kata,
    printed,
    refusal,
    result,
    snapshot,
    verdict,
    write,
)


def test_the_list_has_every_kata_easiest_first():
    problems = as_json("list", code=0)["problems"]
    assert {p["name"] for p in problems} == {path.name for path in ROOT.glob("testdata/*")}
    assert [p["level"] for p in problems] == sorted(p["level"] for p in problems)
    assert all(p["topic"] and len(p["approaches"]) > 1 for p in problems)
    assert max(map(len, kata("list").stdout.split("\n")[:-2])) <= 80


def test_a_bundled_kata_is_handed_out_with_its_checker_and_can_be_moved():
    assert printed(kata("practice", "lis").stdout, "samples").returncode == 1
    os.rename("practice/lis", "elsewhere")
    assert {path.name for path in Path("elsewhere").iterdir()} == {
        "README.md",
        "problem.toml",
        "solution.py",
        "solution.cpp",
        "tests",
    }
    shutil.copy(ROOT / "classics/lis/fenwick.py", "elsewhere/solution.py")
    write("elsewhere/tests/other.in", "2\n5 5\n"), write("elsewhere/tests/other.out", "1\n7\n")
    assert verdict("elsewhere/solution.py") == "AC"


@pytest.fixture
def workspace():
    assert kata("practice", doubling()).returncode == 0
    return Path("practice/double/solution.py")


@pytest.mark.slow
@pytest.mark.parametrize(("wrong_if", "score"), [("False", 100), ("n > 3", 40), ("v > 50", 0)])
def test_the_samples_pass_and_full_gives_the_points(workspace, wrong_if, score):
    write(workspace, doubler(wrong_if))
    assert [case["name"] for case in result(workspace)["cases"]] == ["sample"]
    assert result(workspace, "--full")["score"] == score and "score" not in result(workspace)
    done = kata("test", workspace, "--full")
    assert f"{score} of 100 points" in done.stdout and done.returncode == (score < 100)
    assert ("compare" in done.stdout) == (score == 100)
    if score < 100:
        assert "WA" in printed(done.stdout, "repeat").stdout


@pytest.mark.slow
def test_stress_and_compare_work_from_a_workspace_that_holds_no_spoiler(workspace):
    write(workspace, doubler("v > 4"))
    assert not any(b"SPOILER" in text for text in snapshot("practice").values())
    found = as_json("stress", workspace, "--save", code=1)
    assert found["counterexample"]["input"] == "1\n5" and found["saved"].startswith(
        "practice/double/tests/"
    )
    shown = kata("compare", "solution.py", "--source", cwd=workspace.parent).stdout
    assert "twice.py" in shown and "v > 4" in shown
    assert "already exists" in refusal("practice", "double")


def test_a_skipped_test_earns_nothing():
    toml = Path(doubling(), "problem.toml")
    toml.write_text(toml.read_text() + "[solutions]\n'small.py' = { max_size = 5 }")
    write("double/small.py", doubler())
    assert result("double", "small.py", "--full")["score"] == 40


def test_a_folder_of_vectors_is_replayed_with_the_problems_checker_and_ranges():
    folder_of_tests("v", ("2\n5 5\n", "1\n9\n"), ("20\n" + "5 " * 20, "1\n9\n"))
    found = {
        r["solution"]: [c["verdict"] for c in r["cases"]]
        for r in as_json("test", "lis", "--vectors", "v", code=0)["results"]
    }
    assert found["tails.py"] == ["AC", "AC"] and found["subsets.py"] == ["AC", "SKIP"]


def test_add_takes_an_input_and_asks_the_reference():
    kata("add", doubling(), input="\ufeff2\r\n3 4")
    kata(
        "add", "double", "--input", write("i", "1\n1"), "--answer", write("a", "7"), "--name", "odd"
    )
    kata("add", "--size", "5", "--seed", "1", cwd="double")
    tests = {path.name: text for path, text in snapshot("double/tests").items()}
    assert (tests["added_1.in"], tests["added_1.out"], tests["odd.out"]) == (
        b"2\n3 4\n",
        b"6\n8\n",
        b"7\n",
    )
    assert tests["added_2.in"].startswith(b"5\n") and tests["added_2.out"].count(b"\n") == 5


@pytest.mark.slow
def test_add_validates_and_never_overwrites():
    before = snapshot(doubling())
    assert "expected a count" in refusal("add", "double", input="3\n1")
    assert "already" in refusal("add", "double", "--name", "sample", input="1\n1")
    assert "plain file name" in refusal("add", "double", "--name", "../x", input="1\n1")
    assert "max_size" in refusal("add", "double", "--size", "9")
    assert "empty" in refusal(
        "add", folder_of_tests("t", ("1", "1")), "--answer", "t/1.out", input=""
    )
    assert "--answer" in refusal("add", "t", input="1")
    assert snapshot("double") == before and len(snapshot("t")) == 2


def test_missing_answers_are_all_written_or_none():
    write(doubling() + "/tests/a.in", "1\n5"), write("double/tests/b.in", "2\n5")
    assert (
        "b.in" in refusal("add", "double", "--missing") and not Path("double/tests/a.out").exists()
    )
    write("double/tests/b.in", "2\n5 6")
    assert kata("add", "double", "--missing").returncode == 0 and verdict("double") == "AC"
    assert Path("double/tests/b.out").read_text() == "10\n12\n"


def test_an_added_test_does_not_hide_another_tools_layout():
    write("c/in1.txt", "1"), write("c/ans1.txt", "1")
    kata("add", "c", "--name", "mine", "--answer", "c/ans1.txt", input="1")
    assert len(result("c", write("s.py", "print(1)"))["cases"]) == 2


def test_a_starter_that_was_not_touched_is_left_out(workspace):
    write(workspace, doubler())
    assert result(workspace.parent)["solution"] == "solution.py"


def test_a_workspace_cannot_stand_for_another(workspace):
    write("second/problem.toml", "original = '../practice/double'")
    assert "is a workspace" in refusal("show", "second")


def test_an_answer_that_the_reference_does_not_give_is_added_with_a_warning():
    doubling()
    for answer, is_doubted in (("2", False), ("7", True)):
        done = kata("add", "double", "--answer", write("a", answer), input="1\n1")
        assert (done.returncode, "twice.py gets WA" in done.stderr) == (0, is_doubted)
