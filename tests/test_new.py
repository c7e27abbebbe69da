"""kata new."""

import json
from pathlib import Path

from kata.settings import Limits, read_settings
from tests.helpers import kata, refusal, result, snapshot, verdict, write


def test_a_new_problem_passes_at_once_and_is_never_overwritten():
    assert kata("new", 'my "kata"').returncode == 0
    assert verdict('my "kata"') == "AC"
    before = snapshot(".")
    assert "already exists" in refusal("new", 'my "kata"')
    assert snapshot(".") == before


def test_from_vectors():
    kata("new", "p", "--from", write("v.txt", 'test("a ", "a")\ntest("b", "c")'))
    assert [case["verdict"] for case in result("p")["cases"]] == ["AC", "WA"]
    assert Path("p/tests/sample_1.in").read_text() == "a \n"


def test_from_a_kattis_package_keeps_its_rules():
    write("k/problem.yaml", "validator_flags: float_tolerance 1e-6")
    write("k/data/secret/g/1.in", "yes 1")
    write("k/data/secret/g/1.ans", "YES\n1.0000001")
    kata("new", "p", "--from", "k")
    assert verdict("p") == "AC"


def companion(**changes):
    tests = [{"input": "1\r\n", "output": "1\n"}]
    fields = {
        "name": 'A. "x" \\ 😀',
        "url": "u",
        "timeLimit": 1500,
        "memoryLimit": 64,
        "tests": tests,
    }
    return write("c.json", json.dumps(fields | changes))


def test_from_competitive_companion():
    kata("new", "p", "--from", companion())
    settings = read_settings(Path("p/problem.toml"))
    assert (settings.title, settings.limits) == ('A. "x" \\ 😀', Limits(1.5, 64))
    assert verdict("p") == "AC"


def test_a_source_that_cannot_be_judged_leaves_nothing():
    assert "interactive" in refusal("new", "p", "--from", companion(interactive=True))
    assert "stdin" in refusal("new", "p", "--from", companion(input={"type": "file"}))
    assert "output" in refusal("new", "p", "--from", companion(tests=[{"input": "1"}]))
    assert "No such file" in refusal("new", "p", "--from", "nope")
    assert not Path("p").exists()
