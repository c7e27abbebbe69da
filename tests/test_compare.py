"""kata compare and kata show."""

import os
import shutil
from random import Random
from xml.etree import ElementTree

import pytest

from kata.compare.figures import Timing, fit, is_tie
from kata.compare.source import read_source
from tests.helpers import ECHO, ROOT, as_json, folder_of_tests, kata, refusal, write


def timing(size, *times):
    return Timing(size, 1, times, 10)


@pytest.mark.parametrize(("power", "word"), [(0, "flat"), (1, "linear"), (2, "quadratic")])
def test_growth_is_fitted_without_start_up(power, word):
    growth = fit([timing(n, 0.02 + 0.05 * n**power) for n in (1, 2, 4, 8)], timing(1, 0.02))
    assert (growth.exponent, growth.words) == (pytest.approx(power, abs=1e-9), word)


@pytest.mark.parametrize(
    "times", [(0.021, 0.022, 0.024, 0.03), (0.02, 0.02, 1, 2), (0.1, 5, 0.1, 5)]
)
def test_points_that_support_no_fit_get_none(times):
    points = [timing(10**k, time) for k, time in enumerate(times)]
    assert fit(points, timing(1, 0.02)).exponent is None


def test_equal_speeds_tie_in_any_weather_and_unequal_ones_do_not():
    rng = Random(0)

    def tie(ratio):
        weather = [rng.choice((1, 1.7)) for _ in range(10)]
        a, b = ([w * k * rng.uniform(1, 1.2) for w in weather] for k in (1, ratio))
        return is_tie(timing(1, *a), timing(1, *b))

    assert sum(tie(1) for _ in range(500)) >= 495
    assert not any(tie(1.5) for _ in range(500))


def sleepers():
    """Sleeping stands in for work, so that the answers do not depend on the machine."""
    write(
        "p/problem.toml",
        """
        reference = "ref.py"
        max_size = 1000
        time_limit = 0.8
        [solutions]
        "linear.py" = { max_size = 100 }
    """,
    )
    write("p/tools/generate.py", "def generate(rng, size):\n    return str(size)")
    write("p/tools/validate.py", "def validate(query):\n    return int(query)")
    write("p/ref.py", ECHO)
    for name, seconds in (("linear", "n / 300 * (n > 10)"), ("stuck", "9 * (n > 10)")):
        write(
            f"p/{name}.py",
            f'"""Sleep | {name}."""\nimport time; n = int(input()); time.sleep({seconds}); print(n)',
        )
    write("p/wrong.py", "print(max(1, int(input()) % 1000))")
    return "p"


def test_the_ladder_the_wrong_and_the_picture():
    pytest.importorskip("matplotlib")
    found = as_json("compare", sleepers(), "--plot", "plot.svg", code=1)["solutions"]
    linear, stuck, wrong = (
        next(s for s in found if name in s["solution"]) for name in ("linear", "stuck", "wrong")
    )
    assert linear["exponent"] == pytest.approx(1, abs=0.4)
    assert (
        linear["left_ladder"] == {"why": "range", "size": 100}
        and linear["points"][-1]["size"] == 100
    )
    assert stuck["left_ladder"]["why"] == "TLE" and stuck["exponent"] is None
    assert (wrong["verdict"], wrong["ratio"], wrong["points"]) == ("WA", None, [])
    texts = "".join(ElementTree.parse("plot.svg").getroot().itertext())
    assert "linear.py" in texts and "wrong.py" not in texts


def test_a_bundled_problem_with_a_users_file_beside_it():
    pytest.importorskip("matplotlib")
    shutil.copy(ROOT / "ordf10/mirror.py", "mine.py")
    done = kata("compare", "ordf10", "mine.py", "--plot", "plot.png")
    rows = {line.split()[0]: line for line in done.stdout.split("\n") if " AC " in line}
    assert set(rows) == {"mine.py", "mirror.py", "closed_form.py", "grid_fill.py"}
    assert "10^6 range" in rows["grid_fill.py"] and "10^18" in rows["mine.py"]
    assert max(map(len, done.stdout.split("\n"))) <= 80
    with open("plot.png", "rb") as picture:
        assert picture.read(4) == b"\x89PNG"


def test_without_a_generator_it_uses_the_tests_and_has_no_growth():
    scripts = write("a|<b>.py", f'"""Echo *all*."""\n{ECHO}'), write("c.py", "print(0)")
    lines = kata(
        "compare", folder_of_tests("t", ("1\n", "1\n")), *scripts, "--markdown"
    ).stdout.split("\n")
    assert lines[0] == "| approach | lines | verdict | ms | ratio | MiB | idea |"
    assert lines[2].startswith(r"| a\|&lt;b&gt;.py | 1 | AC |") and r"Echo \*all\*." in lines[2]
    assert lines[3].startswith("| c.py | 1 | WA | - | - |")


def test_a_missing_matplotlib_is_said_before_any_measuring(monkeypatch):
    write("hide/matplotlib.py", "raise ImportError")
    monkeypatch.setenv("PYTHONPATH", f"hide{os.pathsep}{ROOT}")
    script = write("s.py", f"open({os.path.abspath('ran')!r}, 'w')")
    assert "pip install matplotlib" in refusal("compare", "ordf10", script, "--plot", "p.png")
    assert ".png or .svg" in refusal("compare", "ordf10", script, "--plot", "p.gif")
    assert not os.path.exists("ran")


def test_source_is_shown_without_its_input_output_and_stacks_when_narrow(monkeypatch):
    narrow = kata("compare", "torus_nav", "modular", "centred", "--source").stdout
    monkeypatch.setenv("COLUMNS", "200")
    wide = kata("compare", "torus_nav", "modular", "centred", "--source").stdout
    assert "centred.py" in wide.split("\n")[0] and "\ncentred.py\n" in narrow
    assert "arcs[shorter]" in wide and "def main" not in wide and "def parse" not in wide


def test_an_algorithm_inside_main_is_kept():
    source = read_source(
        write("s.py", "import sys\n\ndef main():\n    # why\n    print(1)\n\nmain()\n")
    )
    assert "    print(1)" in source.algorithm and source.lines_of_code == 3


def test_show_prints_the_statement_without_spoilers():
    shown = kata("show", "ordf10").stdout
    assert "25 24 23 22 21" in shown and "mirror" not in shown


def test_show_draws_the_grid():
    assert "|   9    8   (7) [14] (19)  34" in kata("show", "ordf10", "14").stdout
    huge = kata("show", "ordf10", 10**18).stdout
    assert "(999999996000000005) [1000000000000000000] (1000000000000000001)" in huge
    assert max(map(len, huge.split("\n"))) <= 80
    assert "expected one whole number" in refusal("show", "ordf10", "0")


def test_show_draws_a_walk_across_both_edges():
    shown = kata("show", "torus_nav", "4 0 0 3 3").stdout
    assert "   + - - - v +\n 3 | . . . T |" in shown and " 0 < S . . v <\n   + - - - v +" in shown
    assert "West 103, across the edge" in kata("show", "torus_nav", 1000, 3, 4, 900, 20).stdout
