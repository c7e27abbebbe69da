"""Tests as other tools lay them out."""

from pathlib import Path

import pytest

from kata.load.testfiles import find_pairs
from tests.helpers import ECHO, kata, refusal, result, write

LAYOUTS = [
    ("in{}.txt", "ans{}.txt"),
    ("in_{}.txt", "out_{}.txt"),
    ("input{}.txt", "output{}.txt"),
    ("tests/IN{}.TXT", "tests/Ans{}.txt"),
    ("in/{}.in", "out/{}.out"),
    ("in/{}.txt", "out/{}.txt"),
    ("tests/{}", "tests/{}.a"),
]


def found(*names, root="p"):
    for name in names:
        write(f"p/{name}", "1")
    pairs, orphans = find_pairs(Path(root))
    return {p.name: p.answer and p.answer.name for p in pairs}, [path.name for path in orphans]


@pytest.mark.slow
@pytest.mark.parametrize(("input", "answer"), LAYOUTS)
def test_a_layout_is_judged_as_it_stands(input, answer):
    for number, expected in ((10, "other"), (2, "2")):
        write("p/" + input.format(number), str(number))
        write("p/" + answer.format(number), expected)
    cases = result("p", write("echo.py", ECHO))["cases"]
    assert [(case["name"], case["verdict"]) for case in cases] == [("2", "AC"), ("10", "WA")]
    kata("new", "copy", "--from", "p")
    assert Path("copy/tests/10.out").read_text() == "other\n"


@pytest.mark.parametrize(("input", "answer"), LAYOUTS)
def test_half_a_test_is_not_passed_over(input, answer):
    tests, orphans = found(input.format(1), answer.format(1), input.format(2), answer.format(3))
    assert tests == {"1": Path(answer.format(1)).name, "2": None}
    assert orphans == [Path(answer.format(3)).name]


def test_a_polygon_package_without_answers():
    others = ("files/tests/checker-tests/01", "statements/example.01", "statements/example.01.a")
    assert found("tests/01", *others) == ({"01": None}, [])
    assert "tests/01: no answer" in refusal("test", "p", write("echo.py", ECHO))
    assert found("tests/01.out")[0] == {"01": "01.out"}


def test_polygons_tests_folder_may_be_named_itself():
    assert found("tests/01", "tests/01.a", root="p/tests") == ({"01": "01.a"}, [])


def test_strays_beside_ordinary_tests_are_not_tests():
    strays = ("input.txt", "in1.txt", "ans1.txt", "in2.txt", "tests/7", "in/a.txt", "out/a.txt")
    assert found("1.in", "1.out", *strays) == ({"1": "1.out"}, [])


def test_strays_in_a_kata_whose_tests_lie_beside_it_are_not_tests():
    write("testdata/p/1.in", "1")
    assert found("in1.txt", "ans1.txt") == ({}, [])


def test_an_input_alone_shows_no_layout():
    assert found("in1.txt", "in/notes.txt") == ({}, [])


def test_an_answer_beside_its_input_keeps_its_place_and_name():
    assert found("in/a.in", "in/a.out", "out/a.out") == ({"in/a": "a.out"}, [])


def test_a_test_that_kata_saved_does_not_hide_the_others():
    tests, _ = found("in1.txt", "ans1.txt", "stress_0a.in", "stress_0a.out")
    assert tests == {"1": "ans1.txt", "stress_0a": "stress_0a.out"}


def test_a_compiled_program_is_no_answer():
    write("p/a.out", b"\x7fELF\0").chmod(0o755)
    assert found("a.in") == ({"a": None}, []) and found("a.ans") == ({"a": "a.ans"}, [])


def test_a_missing_answer_is_asked_for_and_written_in_the_layout():
    found("in/in_1.txt", "in/out_1.txt", "in/in_2.txt")
    assert "expected p/in/out_2.txt" in refusal("test", "p", write("echo.py", ECHO))
    kata("add", "p", "--missing", "--ref", "echo.py")
    assert Path("p/in/out_2.txt").read_text() == "1\n"


def test_a_folder_that_awaits_its_tests_is_not_passed_over():
    write("main.py", ECHO), Path("test").mkdir()
    assert "no tests" in refusal("test") and "no such file" in refusal("test", "nope.py")
