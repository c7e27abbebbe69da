"""kata stress."""

import shutil
from pathlib import Path

import pytest

from tests.helpers import ROOT, as_json, kata, ordf10_with, refusal, verdict, write


def stress(*words, seed=1):
    return as_json("stress", *words, "--seed", seed, "--seconds", "60", code=1)["counterexample"]


@pytest.mark.parametrize(
    "script", sorted(ROOT.glob("torus_nav/pitfalls/*.py")), ids=lambda p: p.stem
)
def test_a_torus_pitfall_comes_back_tiny(script):
    assert int(stress("torus_nav", script)["input"].split()[0]) <= 3


def test_the_float_pitfall_comes_back_at_its_first_failure():
    found = stress("ordf10", "float_sqrt")
    assert found["input"] == "4503599761588225"
    assert found["expected"] == "4503599493152770,4503599761588226,-,4503599761588224"


@pytest.mark.parametrize(
    ("bug", "smallest"),
    [
        ("if n > 10**15: return 'x'", "1000000000000001"),
        ("assert n < 123456789", "123456789"),
        ("while n > 10**15: pass", "1000000000000001"),
        ("global last\nif globals().get('last', 0) > n > 50: return 'x'\nlast = n", "52\n51"),
    ],
)
def test_a_failure_is_pinned_and_shrunk(bug, smallest):
    assert stress("ordf10", ordf10_with(bug), "--time-limit", "1")["input"] == smallest


def test_several_numbers_shrink_together_and_stay_valid():
    head = "y2: int) -> list[Leg]:\n"
    source = (ROOT / "torus_nav/modular.py").read_text()
    bug = "    if n > 10**9 and x2 - x1 == 1: return []\n"
    found = stress("torus_nav", write("s.py", source.replace(head, head + bug)))
    assert found["input"] == "1000000001 0 0 1 0"


def test_the_same_seed_gives_the_same_result():
    script = ordf10_with("if n > 10**6 and hash((n, 1)) % 300 == 0: return 'x'")
    assert stress("ordf10", script, seed=5) == stress("ordf10", script, seed=5)


def test_a_right_solution_passes_within_its_range():
    found = as_json("stress", "ordf10", "grid_fill", "--seconds", "1", code=0)
    assert found["counterexample"] is None and found["queries"] >= 1000
    assert found["max_size"] <= 10**6


def test_a_batch_that_is_merely_too_much_work_is_no_failure():
    script = ordf10_with("import time; time.sleep(0.002)")
    assert as_json("stress", "ordf10", script, "--seconds", "2", "--time-limit", "1", code=0)[
        "queries"
    ]


def test_a_one_query_solution_needs_two_lines_or_each():
    script = write("one.py", "n = int(input()); print({1: '-,2,-,4', 2: '1,9,-,3'}.get(n))")
    assert stress("ordf10", script)["input"] == "1\n1"
    assert stress("ordf10", script, "--each")["input"] == "3"


def test_save_keeps_the_failure_as_a_test_once():
    shutil.copytree(ROOT / "ordf10", "ordf10")
    shutil.copytree(ROOT / "testdata", "testdata")
    script = ordf10_with("if n > 20000 and n % 1000 == 777 and n < 10**5 or n == 900: return 'x'")
    for _ in range(2):
        shown = kata("stress", "ordf10", script, "--save", "--seed", "3").stdout
    [saved] = Path("testdata/ordf10").glob("stress*.in")
    assert saved.read_text() == "900\n" and "--seed 3" in shown
    assert verdict("ordf10", script, "--case", saved.stem) == "WA"


def programs():
    Path("p").mkdir()
    write("gen.sh", "#!/bin/sh\nseq $(( 9 - $1 % 9 ))").chmod(0o755)
    write("ref.sh", "#!/bin/sh\nwc -l").chmod(0o755)
    return (
        "p",
        write("s.py", "print(min(3, len(open(0).readlines())))"),
        "--gen",
        "gen.sh",
        "--ref",
        "ref.sh",
    )


def test_without_a_validator_the_smallest_generated_input_is_reported():
    found = stress(*programs(), seed=0)
    assert (found["input"], found["expected"].strip(), found["actual"]) == ("1\n2\n3\n4", "4", "3")


@pytest.mark.parametrize(("tool", "words"), [("gen.sh", "generator"), ("ref.sh", "reference")])
def test_a_tool_that_fails_is_the_problems_fault(tool, words):
    call = programs()
    write(tool, "#!/bin/sh\necho broken >&2; exit 1")
    line = refusal("stress", *call)
    assert "JE" in line and words in line and "broken" in line


def test_what_is_missing_is_named():
    call = programs()
    assert "--gen" in refusal("stress", *call[:2])
    assert "--ref" in refusal("stress", *call[:4])


def test_a_whole_input_shrinks_with_a_validator():
    write("p/problem.toml", "reference = 'ref.py'\nmax_size = 50")
    write("p/ref.py", "input(); print(sum(map(int, input().split())))")
    write(
        "p/tools/tools.py",
        """
        def generate(rng, size):
            return f"{size + 5}\\n" + " ".join(str(rng.randrange(-999, 999)) for _ in range(size + 5))

        def validate(text):
            count, values = text.split("\\n")
            if not 0 < int(count) == len([int(v) for v in values.split()]):
                raise ValueError("expected a count, then that many numbers")
            return int(count)
    """,
    )
    script = write("s.py", "input(); print(sum(min(100, int(v)) for v in input().split()))")
    assert stress("p", script)["input"] == "1\n101"
