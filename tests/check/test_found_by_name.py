"""Helpers that are found by their names, and the trial of a checker."""

import subprocess
from pathlib import Path

import pytest

from kata.api import grade, load_problem
from tests.helpers import KATA, as_json, folder_of_tests, kata, needs, verdict, write

READ = "import sys\ninput, output, answer = (open(name).read().split() for name in sys.argv[1:])\n"
SUMS = READ + "sys.exit(sum(map(int, output)) != int(input[0]))"


def any_pair(checker=SUMS, name="checker.py"):
    """Two numbers that add up to N. The solution's differ from the brute force's."""
    write("gen.py", "import random, sys; random.seed(sys.argv[1]); print(random.randint(3, 99))")
    write("brute.py", "print(1, int(input()) - 1)")
    write(name, checker)
    folder_of_tests(".", ("5\n", "1 4\n"))
    return write("sol.py", "print(int(input()) - 1, 1)")


@pytest.mark.slow
@pytest.mark.parametrize("command", [["test"], ["stress", "--seconds", "0.2"], ["compare"]])
def test_every_command_takes_the_checker_and_says_so(command):
    done = kata(*command, any_pair())
    assert done.returncode == 0 and "checker.py as the checker" in done.stderr


def test_the_api_takes_it_too():
    source = any_pair()
    assert grade(load_problem("."), source).verdict == "AC"


def test_it_may_lie_beside_a_solution_that_is_outside_the_problem():
    assert verdict(folder_of_tests("p", ("5\n", "1 4\n")), any_pair()) == "AC"


def test_a_flag_that_compares_text_overrules_it():
    assert verdict(any_pair(), "--exact") == "WA"


def test_a_kata_is_not_checked_by_a_file_beside_the_solution():
    write("check.py", "")
    assert verdict("ordf10", write("s.py", "print('x')")) == "WA"


def test_a_solution_may_be_called_check():
    folder_of_tests(".", ("5\n", "5\n"))
    assert verdict(write("check.py", "print(input())")) == "AC"


def test_helpers_are_not_replayed_as_solutions():
    any_pair(), write("problem.toml", "")
    assert [r["solution"] for r in as_json("test", code=0)["results"]] == ["brute.py", "sol.py"]


@needs("gcc")
def test_a_checker_may_call_its_arguments_anything():
    source = """#include <stdio.h>
        int main(int c, char **v) { int a, b; return fscanf(fopen(v[2], "r"), "%d %d", &a, &b) < 2 || a + b != 5; }"""
    assert verdict(any_pair(source, "checker.c")) == "AC"


def test_an_interactor_is_found():
    write("1.in", "21\n")
    write("interactor.py", "print(21, flush=True); exit(input() != '42')")
    done = kata("test", write("s.py", "print(2 * int(input()))"))
    assert done.returncode == 0 and "interactor.py as the interactor" in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize(
    ("checker", "words"),
    [
        ("print('a scratch file')", "accepts nonsense"),
        (READ + "print('OK' if output == answer else 'WA')", "prints 'WA' and yet accepts"),
        (READ + "print(sum(map(int, output)) == int(input[0]))", "accepts nonsense"),
        (READ + "print([0] * 9 and [[0] * 9][0][int(output[0])])", "accepts nonsense"),
        (READ + "assert int(output[0]) > 0; print('wrong answer')", "yet accepts"),
        (READ + "sys.exit('no')", "rejects the expected answer itself (no)"),
    ],
)
def test_a_checker_that_fails_its_trial_is_refused_or_if_named_is_warned_of(checker, words):
    script = any_pair(checker)
    done = kata("test", script)
    assert done.returncode == 2 and words in done.stderr and "AC" not in done.stdout
    named = kata("test", script, "--checker", "checker.py")
    assert named.returncode < 2 and named.stderr.count(words.partition(" (")[0]) == 1


def test_stress_refuses_it_too():
    done = kata("stress", any_pair("pass"))
    assert done.returncode == 2 and "accepts nonsense" in done.stderr


@pytest.mark.slow
@pytest.mark.parametrize("code", [0, 1, 3, 7, 42, 126])
@pytest.mark.parametrize("role", ["checker", "interactor"])
def test_partly_right_is_a_wrong_answer(code, role):
    source = f"import sys; print('partially correct ({code}) half', file=sys.stderr); exit({code})"
    words = folder_of_tests("t", ("1", "1")), write("s.py", ""), f"--{role}", write("c.py", source)
    assert verdict(*words) == "WA"


def test_add_gives_a_generator_a_seed_and_a_size():
    write("gen.py", "import sys; print(*[sys.argv[1]] * int(sys.argv[2]))")
    write("brute.py", "print(len(input().split()))")
    done = kata("add", "--size", 3, "--seed", 7)
    assert "gen.py as the generator" in done.stderr and "brute.py as the reference" in done.stderr
    assert [Path(f"tests/added_1.{end}").read_text() for end in ("in", "out")] == ["7 7 7\n", "3\n"]
    assert "does not grow" not in done.stderr
    write("gen.py", "print(1)")
    assert "does not grow" in kata("add", "--size", 3).stderr


@pytest.mark.slow
def test_a_test_with_no_answer_fails_only_by_a_crash_or_a_limit():
    assert kata("add", "--no-answer", input="5\n").returncode == 0
    assert verdict(write("s.py", "print('anything')")) == "AC"
    assert verdict(write("s.py", "1 / 0")) == "RE"
    write("brute.py", "print(1)")
    assert "Answered 0 inputs" in kata("add", "--missing").stdout
    write("tests/added_1.out", "1")
    assert verdict(write("s.py", "print('anything')")) == "WA"


@pytest.mark.parametrize("name", [[], ["--name", "same"]])
def test_two_adds_at_once_lose_no_input(name):
    write("brute.py", "print(input())")
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    slow = subprocess.Popen([*KATA, "add", *name], text=True, **pipes)
    assert "taking" in slow.stderr.readline()  # it has looked for a free name by now
    kata("add", *name, input="2\n")
    _, said = slow.communicate("1\n")
    kept = Path(said.split()[-1] if name else "tests/added_2.in")
    assert kept.read_text() == "1\n" and slow.returncode == (2 if name else 0)
