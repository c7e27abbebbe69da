"""kata.api, and the one way to grade that lies behind it."""

import hashlib
import os
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from kata.api import KataError, Verdict, grade, load_problem
from kata.problem.limits import Limits
from tests.helpers import KATA, as_json, doubler, doubling, is_alive, kata, wait_for, write


def test_an_attempt_has_the_verdict_the_points_and_the_hash():
    source = write("mine.py", doubler("n > 3"))
    attempt = grade(load_problem(doubling()), source)
    assert (attempt.problem, attempt.verdict, attempt.score) == ("double", Verdict.WA, 40)
    assert [(each.subtask.points, each.verdict) for each in attempt.subtasks] == [
        (40, "AC"),
        (60, "WA"),
    ]
    assert attempt.source_hash == hashlib.sha256(source.read_bytes()).hexdigest()


@pytest.mark.slow
def test_the_api_the_command_and_a_round_give_the_same_marks():
    source = write("mine.py", doubler("n > 3"))
    attempt = grade(load_problem(doubling()), source)
    [full] = as_json("test", "double", source, "--full")["results"]
    kata("contest", "start", "double")
    sent = as_json("contest", "submit", "A", source)["submitted"]
    for other in (full, sent):
        assert other["subtasks"] == [each.verdict for each in attempt.subtasks]
        assert (other["verdict"], other["score"]) == (attempt.verdict, attempt.score)


def test_many_threads_grade_at_once():
    name = doubling()
    sources = [write(f"s{k}.py", doubler(f"n > {k}")) for k in (0, 3, 9, 3)]
    with ThreadPoolExecutor(4) as threads:
        attempts = threads.map(lambda source: grade(load_problem(name), source), sources)
    assert [attempt.score for attempt in attempts] == [0, 40, 100, 40]


@pytest.mark.slow
@pytest.mark.parametrize("body", ["while True: pass", "sum(range(10**15))"])
def test_a_validator_that_hangs_is_stopped_on_any_thread(body, monkeypatch):
    monkeypatch.setattr("kata.run.tools.TOOL_LIMITS", Limits(0.3))
    write(doubling() + "/tools/validate.py", f"def validate(text):\n    {body}")
    with ThreadPoolExecutor(1) as thread:
        grading = thread.submit(grade, load_problem("double"), write("mine.py", doubler()))
    with pytest.raises(KataError, match=r"validate\.py.*took more than 0\.3 s"):
        grading.result()


def test_a_tool_that_ends_its_process_is_the_problems_fault():
    write(doubling() + "/tools/validate.py", "import os\ndef validate(text): os._exit(0)")
    with pytest.raises(KataError, match="ended the process"):
        grade(load_problem("double"), write("mine.py", doubler()))


def test_a_stuck_tool_does_not_outlive_a_killed_runner():
    note = Path("pid").absolute()
    body = f"print(os.getpid(), file=open({str(note)!r}, 'w'), flush=True); sum(range(10**15))"
    write(doubling() + "/tools/validate.py", f"import os\ndef validate(text):\n    {body}")
    with subprocess.Popen([*KATA, "test", "double"]) as runner:
        wait_for(lambda: note.exists() and note.read_text())
        os.kill(runner.pid, signal.SIGKILL)
    pid = int(note.read_text())
    wait_for(lambda: not is_alive(pid) or ") Z " in Path(f"/proc/{pid}/stat").read_text())


def test_a_workspace_gives_its_original_and_a_live_round_gives_nothing():
    kata("practice", doubling())
    assert len(load_problem("practice/double").tests) == 2
    kata("contest", "start", "double")
    with pytest.raises(KataError, match="until the round is over"):
        load_problem("contest/double")


def test_loading_a_round_that_ran_out_writes_nothing():
    kata("contest", "start", doubling(), "--minutes", "0.001")
    time.sleep(0.1)
    assert len(load_problem("contest/double").tests) == 2
    assert not Path("contest/finished").exists()
