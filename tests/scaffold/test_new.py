"""kata new."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from kata.base.errors import KataError
from kata.base.store import new_folder
from kata.load.toml import read_settings
from kata.problem.limits import Limits
from kata.scaffold.sources import draft_from
from tests.helpers import kata, needs, refusal, result, snapshot, verdict, write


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
    assert "stdin" in refusal("new", "p", "--from", companion(input={"type": "file"}))
    assert "output" in refusal("new", "p", "--from", companion(tests=[{"input": "1"}]))
    assert "No such file" in refusal("new", "p", "--from", "nope")
    assert not Path("p").exists()


def test_limits_of_zero_are_the_defaults_and_no_samples_is_no_fault():
    done = kata("new", "p", "--from", companion(timeLimit=0, memoryLimit=0, tests=[]))
    assert read_settings(Path("p/problem.toml")).limits == Limits()
    assert "no samples" in done.stdout and Path("p/solution.py").exists()
    assert "timeLimit" in refusal("new", "q", "--from", companion(timeLimit=-1))


def test_the_samples_of_an_interactive_problem_are_for_reading():
    tests = [{"input": "8\nless\n", "output": "? 4\n"}]
    kata("new", "p", "--from", companion(interactive=True, tests=tests))
    assert read_settings(Path("p/problem.toml")).interactive
    assert "    8\n    less\n" in Path("p/README.md").read_text()
    assert not list(Path("p").rglob("*.in"))
    talk = subprocess.Popen([sys.executable, "p/solution.py"], stdin=-1, stdout=-1, bufsize=0)
    talk.stdin.write(b"8\n")
    assert talk.stdout.readline() == b"? 8\n"  # before its input has ended
    assert talk.communicate(b"less\n")[0] == b"! less\n"


@pytest.mark.parametrize("language", ["py", pytest.param("cpp", marks=needs("g++"))])
def test_the_starter_opens_the_files_that_the_problem_names(language):
    names = ('a"\\1 é.in', "sort.out")
    input, output = ({"type": "file", "fileName": name} for name in names)
    kata("new", "p", "--from", companion(input=input, output=output), "--language", language)
    settings = read_settings(Path("p/problem.toml"))
    assert (settings.input_file, settings.output_file) == names
    write(names[0], "3 4\n")
    if language == "cpp":
        subprocess.run(["g++", "p/solution.cpp", "-o", "built"], check=True)
    words = ["./built"] if language == "cpp" else [sys.executable, "p/solution.py"]
    subprocess.run(words, check=True, stdin=subprocess.DEVNULL)
    assert Path("sort.out").read_text() == "3 4\n"


def test_a_file_name_cannot_be_a_path():
    source = companion(output={"type": "file", "fileName": "../x"})
    assert "plain fileName" in refusal("new", "p", "--from", source)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["-", "/dev/stdin"])
def test_every_form_may_come_through_a_pipe(name):
    forms = [companion().read_text(), 'test("1", "1")', "Sample Input 1\n1\nSample Output 1\n1"]
    for folder, text in enumerate(forms):
        assert kata("new", folder, "--from", name, input=text).returncode == 0
        assert Path(f"{folder}/tests/sample_1.in").read_text() == "1\n"


def test_commented_vectors_are_mentioned():
    done = kata("new", "p", "--from", write("v.rb", 'test("a", "a")\n# test("b", "b")'))
    assert "left out 1 commented" in done.stderr


@pytest.mark.parametrize("key", ["checker", "interactor"])
def test_a_folder_that_needs_a_program_to_judge_is_refused(key):
    for name in ("1.in", "1.out", "judge.py"):
        write(f"old/{name}", "1")
    write("old/problem.toml", f'{key} = "judge.py"')
    assert f"need its {key}" in refusal("new", "p", "--from", "old")


@pytest.mark.slow
def test_a_language_needs_a_template_and_the_users_own_comes_first():
    kata("new", "ours", "--language", "C++")
    assert [path.name for path in Path("ours").glob("solution*")] == ["solution.cpp"]
    assert ".config/kata/template.rb" in refusal("new", "p", "--language", "ruby")
    assert "cpp, python" in refusal("new", "p", "--language", "cobol")
    for language, ending in (("ruby", ".rb"), ("python", ".py"), ("cpp", ".cc")):
        write(f".config/kata/template{ending}", b"mine {x}\r\n")
        kata("new", language, "--language", language)
        assert Path(f"{language}/solution{ending}").read_bytes() == b"mine {x}\r\n"
    done = kata("new", "p", "--from", companion(input={"type": "file", "fileName": "a.in"}))
    assert "must read a.in; add that" in done.stdout


CODEFORCES = """\
B. Two Piles
time limit per test1.5 seconds
memory limit per test64 megabytes
inputstandard input
outputstandard output
Split the stones into two piles.

Input
The first line holds the number of stones.

Output
Print the sizes of the piles.

Examples
inputCopy
2
input 1
outputCopy
1 1
inputCopy
1
outputCopy
There is no way to do it.
-1
Note
In the first example, each pile gets one stone.
"""
PILES = [("2\ninput 1\n", "1 1\n"), ("1\n", "There is no way to do it.\n-1\n")]


def pasted(text):
    draft = draft_from(write("paste.txt", text.encode()), Path.cwd())
    return draft, [(case.input.read_text(), case.answer.read_text()) for case in draft.cases]


@pytest.mark.parametrize(
    "text",
    [
        CODEFORCES,
        CODEFORCES.replace("Copy", ""),
        CODEFORCES.replace("Copy", "\nCopy").replace("test", "test\n").replace("tsta", "t\nsta"),
        CODEFORCES.replace("inputCopy", "InputCopy").replace("Examples\n", ""),
        "\ufeff" + CODEFORCES.replace("\n", " \r\n"),
        CODEFORCES.replace(" ", "\u00a0"),
    ],
)
def test_from_codeforces(text):
    draft, samples = pasted(text)
    assert samples == PILES and not draft.notes
    assert (draft.settings.title, draft.settings.limits) == ("B. Two Piles", Limits(1.5, 64))
    assert draft.settings.input_file is None and "Split" in draft.statement


def test_a_statement_may_name_files_or_be_interactive():
    text = CODEFORCES.replace("standard input", "input.txt").replace("standard output", "out.txt")
    settings = pasted(text)[0].settings
    assert (settings.input_file, settings.output_file) == ("input.txt", "out.txt")
    draft, samples = pasted(CODEFORCES.replace("Split", "This is an interactive problem. Split"))
    assert draft.settings.interactive and not samples


def test_from_atcoder_in_japanese():
    draft, samples = pasted(
        "A - 石 / \n実行時間制限: 3 sec / メモリ制限: 1024 MiB\n入力\nCopy\nN\n出力\n答えを出力せよ。\n"
        "入力例 1\nCopy\n2\n出力例 1\nCopy\n1 \n1 \n2 個の石を分けます。\n\n"
        "入力例\uff12 Copy\nCopy\n5\n出力例\uff12 Copy\nCopy\n#.\n.#\n"
    )
    assert samples == [("2\n", "1\n1\n"), ("5\n", "#.\n.#\n")] and not draft.notes
    assert (draft.settings.title, draft.settings.limits) == ("A - 石", Limits(3, 1024))


@pytest.mark.parametrize(
    ("after", "answer", "note"),
    [
        ("Yes\nNo", "Yes\nNo", None),
        ("1\n\n2", "1\n\n2", "ends with '2'"),
        ("1\n\n---\n", "1", None),
        ("No way to win.", "No way to win.", None),
        ("```\nNo way.\nNone at all.\n```\nIt is so.", "No way.\nNone at all.", None),
        ("7\nThe sum of them is 7.", "7", "ends with '7'"),
        ("7\n\nThe sum is:\n7", "7", "ends with '7'"),
        ("7\n3+4=7.", "7", "ends with '7'"),
        ("7\nA \n1\n =7 です。", "7", "ends with '7'"),
        ("7\nf(1)=7\nとなります。", "7\nf(1)=7", "ends with 'f(1)=7'"),
        ("No way to win.\nHe has no stones.", "No way to win.\nHe has no stones.", "ends with"),
        ("何も出力しません。", "", "is empty"),
        ("", "", "is empty"),
    ],
)
def test_where_an_answer_may_run_into_prose_it_says_so(after, answer, note):
    draft, samples = pasted(f"Sample Input 1 \nCopy\n3 4\nSample Output 1 \nCopy\n{after}\n")
    assert samples == [("3 4\n", answer + "\n")]
    assert len(draft.notes) == bool(note)
    assert all(n.startswith("paste.txt:4:") and f"output 1 {note}" in n for n in draft.notes)


def test_plain_headings_alone():
    assert pasted("Input\n1 2 3\nOutput\n6")[1] == [("1 2 3\n", "6\n")]
    described = "Input\nOne line holds a number.\nOutput\nPrint it.\n"
    draft, samples = pasted(described + "Input\n1\nOutput\n1")
    assert samples == [("1\n", "1\n")] and "taken for prose" in draft.notes[0]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (CODEFORCES.split("Examples")[0], "cannot tell a sample from the prose"),
        (CODEFORCES.split("outputCopy")[0], ":15: this input has no output"),
        (CODEFORCES.replace("outputCopy\n1 1\n", ""), ":18: expected the output"),
        (CODEFORCES * 2, "expected one problem"),
        ("Sample Input 1\n1\nSample Output 2\n1", ":3: expected the output"),
        ("入力例 1\n1", ":1: this input has no output"),
    ],
)
def test_a_broken_paste_is_refused(text, words):
    with pytest.raises(KataError, match=words):
        pasted(text)


def test_a_paste_must_be_utf8():
    source = write("s.txt", "入力例 1\n1 2\n出力例 1\n3".encode("shift_jis"))
    assert "UTF-8" in refusal("new", "p", "--from", source)


def test_a_page_of_vectors_with_headings_is_still_vectors():
    page = "Input\nA word.\nOutput\nIts length.\n# input expected\n0 abc 3\n"
    assert pasted(page)[1] == [("abc\n", "3\n")]


def fill(folder):
    with new_folder(Path(folder), last="z") as new:
        for name in ("tests/1.in", "solution.py", "z"):
            write(new / name, name)


def killed_at(step, folder):
    """Fill the folder in a child that dies just before its step-th change to a file."""
    steps = iter(range(step, -1, -1))

    def hook(event, args):
        changes = event in ("os.mkdir", "os.rename", "os.rmdir", "os.remove")
        if (changes or (event == "open" and args[2] & os.O_CREAT)) and not next(steps):
            os.kill(os.getpid(), signal.SIGKILL)

    if not (child := os.fork()):
        try:
            sys.addaudithook(hook)
            fill(folder)
            os._exit(0)
        finally:
            os._exit(1)
    code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
    assert code in (0, -signal.SIGKILL)
    return code != 0


def test_the_retry_works_after_a_kill_at_any_step():
    step = 0
    while killed_at(step, folder := f"p{step}"):
        killed_at(2, folder)  # and again, while it clears up
        fill(folder)
        assert sorted(os.listdir(folder)) == ["solution.py", "tests", "z"]
        step += 1
    assert step > 10


@pytest.mark.slow
@pytest.mark.parametrize("name", ["solution.py", "tests/2.in", "notes.txt"])
def test_what_the_user_did_after_a_kill_is_kept(name):
    step = 0
    while killed_at(step, "p") and not Path("p/tests").exists():
        step += 1
        shutil.rmtree("p", ignore_errors=True)
    assert not Path("p/z").exists()
    write(f"p/{name}", "mine")
    before = snapshot("p")
    assert "already exists" in refusal("new", "p")
    assert snapshot("p") == before


def test_of_two_at_once_only_one_fills_the_folder():
    with new_folder(Path("p"), last="z") as new:
        write(new / "z", "first")
        assert "another command" in refusal("new", "p")
    assert snapshot("p") == {Path("p/z"): b"first"}


def test_a_file_that_appears_meanwhile_is_not_overwritten():
    with pytest.raises(KataError), new_folder(Path("p"), last="z") as new:
        write(new / "z", "ours")
        write("p/z", "mine")
    assert snapshot("p") == {Path("p/z"): b"mine"}


def test_a_draft_that_the_release_left_is_no_obstacle_and_is_not_removed():
    write("p/.draft/notes.txt", "mine")
    assert kata("new", "p").returncode == 0
    assert Path("p/.draft/notes.txt").read_text() == "mine"


def test_a_package_with_included_files_is_not_imported_without_them():
    for name in ("data/secret/1.in", "data/secret/1.ans", "include/python3/grader.py"):
        write(f"k/{name}", "1")
    assert "include/" in refusal("new", "p", "--from", "k") and not Path("p").exists()


@pytest.mark.parametrize(
    ("output", "answer"),
    [
        ("3\nThere are \n3 ways.", "3\n"),
        ("\nThe sequence can be empty, and then nothing is printed.", None),
    ],
)
def test_a_short_explanation_does_not_pass_for_an_answer_in_silence(output, answer):
    draft, [(_, taken)] = pasted(f"Sample Input 1\n3\nSample Output 1\n{output}\n")
    assert answer in (None, taken) and "check that output 1" in draft.notes[0]
