"""What is particular to lis, range_sum, union_find and shortest_path: their tools and refusals."""

import subprocess
import sys
from random import Random

import pytest

from kata.base.errors import JudgeError
from kata.load.tools import load_tools
from tests.helpers import ROOT

BEST = {
    "lis": "tails.py",
    "range_sum": "fenwick.py",
    "union_find": "forest.py",
    "shortest_path": "dijkstra.py",
}
TOOLS = {name: load_tools(ROOT / "classics" / name / "tools") for name in BEST}
GARBAGE = ["", "x", "1.0 0", "-2", "1 -1", "² 1", "\u0661 \u0660", "1 " + "9" * 5000, "\0", "1 0_0"]


def lines(text):
    return text.replace(" / ", "\n") + "\n"


def sample(name):
    return (ROOT / "testdata" / name / "sample_1.in").read_text()


@pytest.mark.parametrize(
    ("output", "reason"),
    [
        ("3 / 0 3 4", None),
        ("3 / 2 3 4", None),
        ("3 / 0 3", "gives the length as 3, but the indices number 2"),
        ("3", "gives the length as 3, but the indices number 0"),
        ("3 / 0 3 5", "has index 5, but the indices run from 0 to 4"),
        ("3 / 2 1 4", "is not a subsequence: index 1 follows index 2"),
        ("3 / 0 0 4", "is not a subsequence: index 0 follows index 0"),
        ("3 / 0 2 4", "does not increase: 1 at index 0, then 1 at index 2"),
        ("3 / 0 1 3", "does not increase: 7 at index 1, then 2 at index 3"),
        ("2 / 0 1", "has length 2, but the longest has 3"),
        ("0", "has length 0, but the longest has 3"),
    ],
)
def test_the_lis_checker_says_why(output, reason):
    assert TOOLS["lis"].check("5\n1 7 1 2 3\n", "3\n0 3 4\n", lines(output)) == reason


GRAPH = lines("4 6 0 3 / 0 1 0 / 1 0 0 / 1 3 5 / 0 2 2 / 2 3 3 / 0 3 6")


@pytest.mark.parametrize(
    ("output", "reason"),
    [
        ("5 2 / 0 1 / 1 3", None),
        ("5 2 / 0 2 / 2 3", None),
        ("-1", "finds no path, but there is one of length 5"),
        ("5 3 / 0 1 / 1 3", "gives the count of edges as 3, so needs 6 ends, not 4"),
        ("5 1 / 1 3", "takes the edge 1 3 while at 0"),
        ("3 2 / 0 1 / 2 3", "takes the edge 2 3 while at 1"),
        ("5 2 / 0 2 / 2 0", "takes the edge 2 0, which the graph lacks"),
        ("5 1 / 0 9", "takes the edge 0 9, which the graph lacks"),
        ("5 4 / 0 1 / 1 0 / 0 2 / 2 3", "comes to 0 twice"),
        ("2 1 / 0 2", "ends at 2, not at 3"),
        ("5 0", "ends at 0, not at 3"),
        ("5 1 / 0 3", "gives the length as 5, but its edges add up to 6"),
        ("6 1 / 0 3", "has length 6, but the shortest has 5"),
    ],
)
def test_the_path_checker_says_why(output, reason):
    assert TOOLS["shortest_path"].check(GRAPH, "5 2\n0 1\n1 3\n", lines(output)) == reason


def test_where_there_is_no_path_only_minus_one_is_accepted():
    check, query = TOOLS["shortest_path"].check, lines("2 1 0 1 / 1 0 4")
    assert check(query, "-1\n", "-1") is None
    assert check(query, "-1\n", "-1 0").startswith("cannot be read")
    assert check(query, "-1\n", "4 1\n0 1") == "takes the edge 0 1, which the graph lacks"


@pytest.mark.parametrize("name", ["lis", "shortest_path"])
def test_a_checker_rejects_garbage_in_a_short_line(name):
    expected = (ROOT / "testdata" / name / "sample_1.out").read_text()
    for output in GARBAGE:
        reason = TOOLS[name].check(sample(name), expected, output)
        assert reason.startswith("cannot be read: expected") and len(reason) < 100


@pytest.mark.parametrize(
    ("name", "query", "expected", "output"),
    [
        ("lis", "2 / 0 1", "1 / 0", "2 / 0 1"),
        ("shortest_path", GRAPH, "6 1 / 0 3", "5 2 / 0 1 / 1 3"),
        ("shortest_path", GRAPH, "-1", "6 1 / 0 3"),
    ],
)
def test_an_output_that_beats_the_expected_answer_blames_the_answer(name, query, expected, output):
    with pytest.raises(JudgeError, match="the expected"):
        TOOLS[name].check(lines(query), lines(expected), lines(output))


@pytest.mark.parametrize(
    ("name", "query", "complaint"),
    [
        ("lis", "0", "N from 1"),
        ("lis", "500001 / 0", "N from 1 to 500,000"),
        ("lis", "2 / 1 / 2", "its 2 values on the next"),
        ("lis", "1 / -1", "no sign"),
        ("lis", "1 / 1000000001", "values up to"),
        ("range_sum", "1 500001 / 0", "from 1 to 500,000"),
        ("range_sum", "2 1 / 0 / 0 1 0 1", "a line of 2 values"),
        ("range_sum", "1 1 / 0 / 0 0 1000000001", "numbers up to"),
        ("range_sum", "1 1 / 0 / 0 1 5", "not 0 1 5"),
        ("range_sum", "1 1 / 0 / 1 0 0", "not 1 0 0"),
        ("range_sum", "1 1 / 0 / 1 0 2", "not 1 0 2"),
        ("range_sum", "1 1 / 0 / 2 0 1", "not 2 0 1"),
        ("union_find", "200001 1 / 0 0 0", "from 1 to 200,000"),
        ("union_find", "2 1 / 2 0 1", "0 or 1, not 2"),
        ("union_find", "2 1 / 0 2 0", "from 0 to 1, not 2"),
        ("union_find", "2 1 / 1 0 2", "from 0 to 1, not 2"),
        ("shortest_path", "500001 1 0 1 / 0 1 0", "both to 500,000"),
        ("shortest_path", "2 0 0 1", "M from 1"),
        ("shortest_path", "2 1 0 2 / 0 1 0", "from 0 to 1, not 2"),
        ("shortest_path", "2 1 0 1 / 0 2 0", "from 0 to 1, not 2"),
        ("shortest_path", "2 1 0 1 / 0 1 1000000001", "costs up to"),
        ("shortest_path", "2 1 1 1 / 0 1 0", "s and t to differ"),
        ("shortest_path", "2 1 0 1 / 1 1 0", "to itself"),
        ("shortest_path", "2 2 0 1 / 0 1 0 / 0 1 5", "at most one edge"),
    ],
)
def test_a_validator_names_the_rule(name, query, complaint):
    with pytest.raises(ValueError, match=f"^expected .*{complaint}"):
        TOOLS[name].validate(lines(query))


@pytest.mark.parametrize(
    ("name", "query"),
    [
        ("range_sum", "2 1 / 1 2 / 0 -1 5"),
        ("range_sum", "2 1 / 1 2 / 1 0 3"),
        ("range_sum", "2 1 / 1 2 / 1 2 1"),
        ("range_sum", "2 1 / 1 2 / 2 0 1"),
        ("union_find", "2 1 / 1 -1 1"),
        ("union_find", "2 1 / 0 1 2"),
        ("union_find", "2 1 / 2 0 1"),
        ("shortest_path", "2 1 0 -1 / 0 1 5"),
        ("shortest_path", "2 1 0 1 / 0 2 5"),
        ("shortest_path", "2 2 0 1 / 0 1 -5 / 1 0 1"),
    ],
)
def test_a_script_refuses_what_it_would_misread(name, query):
    command = [sys.executable, ROOT / "classics" / name / BEST[name]]
    run = subprocess.run(command, input=lines(query), capture_output=True, text=True)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (1, "", 1)
    assert run.stderr.startswith("expected")


@pytest.mark.parametrize(
    ("name", "query", "part"),
    [
        ("lis", "3 / 1 2 0", "2 |    #\n1 | #\n0 |       .\n  +---------\n    0  1  2\n"),
        ("range_sum", "3 2 / 1 2 3 / 0 1 4 / 1 1 3", "sum of [1, 3) = 9   1 [6  3]"),
        ("union_find", "5 3 / 0 0 1 / 0 2 3 / 0 0 2", "3\n|-- 2\n`-- 1\n    `-- 0\nalone: 4"),
        (
            "union_find",
            "3 3 / 0 0 1 / 1 0 1 / 1 0 2",
            "1: both have root 1\nask  0 2   0: the roots",
        ),
        ("shortest_path", GRAPH, "0  [0]\n          0   |-0-> [1]\n          5   |   `-5-> [3]\n"),
        ("shortest_path", "2 1 0 1 / 1 0 4", "other edges: 1-4->0\nout of reach: 1"),
    ],
)
def test_a_picture_shows_the_answer(name, query, part):
    assert part in TOOLS[name].draw(lines(query))


@pytest.mark.parametrize("name", BEST)
def test_every_picture_fits_on_a_screen(name):
    tools, sizes = TOOLS[name], (1, 2, 5, 12, 20, 21, 22, 300)
    queries = [tools.generate(Random(seed), size) for size in sizes for seed in range(12)]
    queries += [path.read_text() for path in (ROOT / "testdata" / name).glob("*.in")]
    for query in queries:
        picture = tools.draw(query).splitlines()
        assert max(map(len, picture)) <= 78 and len(picture) <= 48, query
