"""Setting a round, practising after it, and a record that holds against clocks and damage."""

import json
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
    write,
)


@pytest.fixture
def round_of_one():
    assert kata("contest", "start", doubling(), "--seed", "1").stderr == ""
    write("right.py", doubler())
    write("small.py", doubler("n > 3"))


def submit(*words):
    return as_json("contest", "submit", *words)["submitted"]


def move_clock(seconds):
    """The same to a round as setting the machine's clock forward."""
    header = json.loads(Path("contest/contest.json").read_text())
    write("contest/contest.json", json.dumps(header | {"started": header["started"] - seconds}))


@pytest.mark.slow
def test_the_problems_own_tests_count_in_each_subtask_that_they_fit(round_of_one):
    assert submit("A", write("s.py", doubler("v > 50")))["subtasks"] == ["WA", "WA"]
    assert submit("a", "--as", "x", "small.py")["subtasks"] == ["AC", "WA"]


def test_a_round_of_samples_alone_is_warned_of():
    assert "only the samples" in kata("contest", "start", folder_of_tests("t", ("1", "1"))).stderr


@pytest.mark.slow
def test_a_round_is_drawn_by_its_seed():
    def drawn(folder):
        return as_json(
            "contest", "start", "--random", 1, "--level", 1, "--seed", 4, "--dir", folder
        )

    levels = {p["name"]: p["level"] for p in as_json("list")["problems"]}
    [name] = drawn("a")["problems"]
    assert levels[name] == 1 and drawn("b")["problems"] == [name]
    assert "there are only" in refusal("contest", "start", "--random", 999, "--level", 3)
    assert "needs --random" in refusal("contest", "start", "--level", 1)


@pytest.mark.slow
def test_in_a_problems_folder_the_file_is_enough_and_names_join(round_of_one):
    write("contest/double/solution.py", doubler())
    submit("A", "small.py", "--as", "Team One")
    assert (
        kata(
            "contest", "submit", "solution.py", "--as", "team  one", cwd="contest/double"
        ).returncode
        == 0
    )
    [row] = as_json("contest", "status")["standings"]
    assert (row["name"], row["solved"], row["penalty"] >= 20) == ("Team One", 1, True)
    assert "expected PROBLEM FILE" in refusal("contest", "submit", "right.py")


@pytest.mark.slow
def test_the_whole_problem_opens_when_the_round_is_over_and_not_before(round_of_one):
    source = write("contest/double/solution.py", doubler("n > 3"))
    for words in (("test", source, "--full"), ("stress", source), ("compare", source, "--source")):
        assert "round is over" in refusal(*words)
    kata("contest", "finish")
    assert result(source, "--full")["score"] == 40
    assert as_json("stress", source)["counterexample"]["input"] == "4\n0 0 0 0"
    assert "twice.py" in kata("compare", source, "--source").stdout


def test_a_workspace_of_format_1_opens_in_full_too():
    shutil.copytree(ROOT / "tests/data/contest-format-1", "contest")
    source = write("contest/double/solution.py", "for n in open(0): print(2 * int(n))")
    assert result(source, "--full")["score"] == 100


@pytest.mark.slow
@pytest.mark.parametrize("wrong_if", ["n > 3", "v > 50"])
def test_the_review_and_a_late_submission_give_the_input_and_a_command(round_of_one, wrong_if):
    words = "contest", "submit", "A", write("s.py", doubler(wrong_if))
    assert "all input" not in kata(*words).stdout
    for shown in (kata("contest", "finish").stdout, kata(*words).stdout):
        [path] = [line.split()[-1] for line in shown.splitlines() if "all input" in line]
        n, *values = map(int, Path(path).read_text().split())
        assert (
            eval(wrong_if, {"n": n, "v": max(values)}) and "WA" in printed(shown, "repeat").stdout
        )


@pytest.mark.slow
def test_a_clock_put_back_gains_nothing(round_of_one):
    move_clock(600)
    submit("A", "small.py")
    move_clock(-5000)
    assert submit("A", "right.py")["minute"] >= 10
    status = as_json("contest", "status")
    assert status["standings"][0]["penalty"] >= 30 and status["remaining_s"] <= 3000


def test_a_reviewed_round_stays_ended(round_of_one):
    move_clock(4000)
    kata("contest", "finish")
    move_clock(-4000)
    assert submit("A", "right.py")["late"] and as_json("contest", "status")["standings"] == []


@pytest.mark.slow
@pytest.mark.parametrize(
    "file", ["hidden/double/subtask2_1.out", "problems/double/tests/large_value.out"]
)
def test_an_emptied_answer_is_named_and_nothing_is_recorded(round_of_one, file):
    write(f"contest/.judge/{file}", "")
    before = snapshot("contest")
    assert file in refusal("contest", "submit", "A", "right.py") and snapshot("contest") == before


def test_submissions_that_cannot_be_read_are_not_taken_for_none(round_of_one):
    write("contest/submissions", "")
    assert "contest/submissions" in refusal("contest", "status")


def test_a_time_out_costs_its_subtask_and_is_not_waited_for_again():
    write("t/problem.toml", "time_limit = 0.5")
    kata("contest", "start", folder_of_tests("t", *[("1", "1")] * 9))
    log = write("log", "").absolute()
    source = write(
        "s.py", f"print(1, file=open({str(log)!r}, 'a'), flush=True); __import__('time').sleep(9)"
    )
    assert submit("t", source)["subtasks"] == ["TLE"] and len(log.read_text().split()) < 9


@pytest.mark.slow
def test_a_package_in_a_round_without_sizes_keeps_the_limits_that_it_had():
    write("k/problem.yaml", "name: K")
    write("k/data/secret/1.in", "1"), write("k/data/secret/1.ans", "1")
    kata("contest", "start", "k")
    source = write("s.py", "a = b'x' * 300 * 2**20; print(1)")
    assert submit("k", source)["verdict"] == "AC"
    Path("contest/.judge/sizes.json").unlink()
    assert submit("k", source)["verdict"] == "MLE"
