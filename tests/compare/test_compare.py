"""kata compare and kata show."""

import math
import os
from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest

from benchmarks.growth import with_measurements
from kata.base.errors import KataError
from kata.base.progress import quietly
from kata.compare.figures import BENT, TOO_QUICK, Timing, fit, is_tie
from kata.compare.measure import compare
from kata.compare.source import Source, read_source
from kata.compare.workload import SEEDS
from kata.judge.generate import TooSlowError
from kata.judge.outcome import Outcome, Result
from kata.problem.record import Problem
from kata.problem.settings import Settings, Tools
from kata.problem.solution import Solution
from kata.report import compare as report
from kata.report.plot import plot
from kata.run.records import Command, Usage
from tests.helpers import ECHO, ROOT, as_json, folder_of_tests, kata, refusal, write


def timing(size, *times):
    return Timing(size, 1, times, 10)


@pytest.mark.parametrize(("power", "word"), [(0, "flat"), (1, "linear"), (2, "quadratic")])
def test_growth_is_fitted_without_start_up(power, word):
    growth = fit([timing(n, 0.02 + 0.05 * n**power) for n in (1, 2, 4, 8)], timing(1, 0.02))
    assert (growth.exponent, growth.words) == (pytest.approx(power, abs=1e-9), word)


@pytest.mark.parametrize(
    ("sizes", "words"),
    [((10**4, 10**9, 10**13, 10**18), "flat"), ((10, 20, 40, 80), BENT.words)],
)
def test_a_dip_is_nothing_beside_a_vast_span_of_sizes(sizes, words):
    points = map(timing, sizes, (0.198, 0.13, 0.206, 0.15))
    assert fit(list(points), timing(1, 0.069)).words == words


@pytest.mark.parametrize(
    "times", [(0.021, 0.022, 0.024, 0.03), (0.02, 0.02, 2, 1), (0.1, 5, 0.1, 5)]
)
def test_points_that_support_no_fit_get_none(times):
    points = [timing(10**k, time) for k, time in enumerate(times)]
    assert fit(points, timing(1, 0.02)).exponent is None


def test_equal_speeds_tie_under_any_load_and_unequal_ones_do_not():
    rng = Random(0)

    def tie(ratio):
        load = [rng.choice((1, 1.7)) for _ in range(10)]
        a, b = ([w * k * rng.uniform(1, 1.2) for w in load] for k in (1, ratio))
        return is_tie(timing(1, *a), timing(1, *b))

    assert sum(tie(1) for _ in range(500)) >= 495
    assert not any(tie(1.5) for _ in range(500))


def noisy(cost, sizes, rng, spread):
    """Points with six runs each, and their start-up."""
    times = (
        [(0.003 + cost(n)) * rng.uniform(1, 1 + spread) for _ in range(6)] for n in (0, *sizes)
    )
    start_up, *points = (timing(n, *each) for n, each in zip((1, *sizes), times, strict=True))
    return points, start_up


@pytest.mark.parametrize(
    ("cost", "sizes", "words"),
    [
        (lambda n: 1e-7 * n * math.log2(n + 1), (10_000, 21_544, 46_416, 100_000), "linear"),
        (lambda n: 3e-8 * n * n, (600, 1025, 1754, 3000), "quadratic"),
        (lambda n: 5e-8 * n**0.75, (10**7, 3 * 10**7, 10**8, 3 * 10**8), ""),
        (lambda n: 1e-8 * n**1.5, (10_000, 21_544, 46_416, 100_000), ""),
    ],
)
def test_noise_leaves_the_fit_near_the_truth(cost, sizes, words):
    rng, true = Random(0), math.log(cost(sizes[3]) / cost(sizes[0]), sizes[3] / sizes[0])
    for spread, fewest in ((0.1, 40), (0.5, 40)):
        growths = [fit(*noisy(cost, sizes, rng, spread)) for _ in range(40)]
        fitted = [growth for growth in growths if growth.exponent]
        assert len(fitted) >= fewest
        assert all(abs(growth.exponent - true) < 0.3 for growth in fitted)
        assert sum(growth.words != words for growth in fitted) <= 0.3 * spread * len(fitted)


@pytest.mark.parametrize(
    ("cost", "sizes", "words"),
    [
        (lambda n: 2e-7 * n * 2**n, (11, 12, 14, 16), "exponential"),
        (lambda n: 1e-8 * math.factorial(n), (8, 9, 10, 11), "exponential"),
        (lambda n: 1e-3 * 1.12**n, (20, 25, 32, 40), "exponential"),  # like a cube, here
        (lambda n: 1e-6 * n**3, (20, 25, 32, 40), "cubic"),
        (lambda n: 1e-8 * n**4, (30, 45, 67, 100), ""),
        (lambda n: 1e-4 * n + 1.5e-6 * n * n, (20, 43, 93, 200), "or more"),
        (lambda n: 1e-4 * n + 1.5e-6 * n * n, (67, 96, 139, 200), "or more"),
        (lambda n: 0, (10**6, 10**9, 10**12, 10**18), "flat"),
    ],
)
def test_a_curve_gets_its_name_and_a_square_half_hidden_by_the_reading_gets_none(
    cost, sizes, words
):
    assert fit(*noisy(cost, sizes, Random(0), 0), input_grows=True).words == words


def test_a_slow_run_changes_no_fit():
    points = [timing(n, 0.02 + n / 1000, 9, 9) for n in (100, 200, 400, 800)]
    assert fit(points, timing(1, 0.02, 9, 9)).exponent == pytest.approx(1)


OWN_GENERATOR = """
    import random, sys
    random.seed(sys.argv[1])
    print(*random.choices(range(9), k={}))
"""


@pytest.mark.slow
def test_a_contestants_own_generator_is_given_sizes():
    write("gen.py", OWN_GENERATOR.format("int(sys.argv[2])"))
    write("brute.py", "a = input().split(); print(sum(x == y for x in a for y in a))")
    write("sol.py", "a = input().split(); print(sum(a.count(x) ** 2 for x in set(a)))")
    write("problem.toml", "max_size = 3000\ntime_limit = 60")
    best, other = as_json("compare", code=0)["solutions"]
    assert (best["solution"], other["solution"]) == ("sol.py", "brute.py")
    assert other["size"] >= 1000 and best["verdict"] == "AC"


def test_a_generator_that_ignores_the_size_is_named():
    write("gen.py", OWN_GENERATOR.format("random.randint(1, 8)"))
    write("sol.py", ECHO)
    done = kata("compare")
    assert done.returncode == 2 and "gen.py does not grow with the size" in done.stderr


@pytest.mark.parametrize("shapes", range(2, 9))
def test_the_seeds_pick_every_shape(shapes):
    assert {Random(seed).choice(range(shapes)) for seed in SEEDS} == set(range(shapes))


COSTS = {  # in seconds, by the size and the shape of the input
    "subsets.py": lambda n, shape: 1e-7 * n * 2 ** min(n, 99),
    "table.py": lambda n, shape: 3e-8 * n * n,
    "fenwick.py": lambda n, shape: 3e-7 * n * math.log2(n),
    "tails.py": lambda n, shape: 5e-8 * n * math.log2(n),
    "twin.py": lambda n, shape: 5e-8 * n * math.log2(n),
    "quicksort.py": lambda n, shape: 3e-8 * n * n if shape == 5 else 1e-6 * n,
    "formula.py": lambda n, shape: 0,
    "root.py": lambda n, shape: 1e-8 * n**1.5,
    "wrong.py": lambda n, shape: 1e-7 * n,
}


class StandIn:
    """A judge, with its runner, that runs nothing: the times come from COSTS."""

    def __init__(self, problem):
        self.problem, self.limits = problem, problem.settings.limits
        self.runner, self.scratch, self.spent_s = self, Path(), 0

    def build_tool(self, path, solves):
        return Command((path.name,))

    def build(self, solution):
        return Command((solution.name,))

    def judge(self, solution, case, check=True):
        return self.outcome(self.build(solution), case, self.limits, check)

    def outcome(self, command, case, limits, check):
        [name], queries = command.words, Counter(case.input.read_text().splitlines())
        sizes = {tuple(map(int, query.split())): count for query, count in queries.items()}
        work_s = sum(COSTS[name](*query) * count for query, count in sizes.items())
        time_s = min(work_s + (0.002 if command.warm else 0.015), limits.time_s)
        self.spent_s += time_s
        unanswered = not case.answer.read_text().strip() and not self.problem.settings.interactive
        is_wrong = check and (unanswered or (name == "wrong.py" and case.size >= 1000))
        verdict = "TLE" if time_s == limits.time_s else "WA" if is_wrong else "AC"
        return Outcome(case, verdict, Usage(time_s, time_s, 10 + (case.size or 0) // 10_000))

    def limits_for(self, command):
        return self.limits

    def write_answers(self, case, runner, reference, limits, files):
        if self.outcome(reference, case, limits, False).failed:
            raise TooSlowError("the reference failed")
        case.answer.write_text("1\n")


@pytest.fixture
def compared(monkeypatch):
    def compared(ranges, size=None, tools=None, **settings):
        tools = tools or Tools(
            generate=lambda rng, size: f"{size} {rng.randrange(8)}",
            validate=lambda query: int(query.split()[0]),
        )
        solutions = [Solution(name, write(name, "pass"), most) for name, most in ranges.items()]
        settings = Settings(**{"reference": solutions[-1].path, "max_size": 500_000} | settings)
        judge = StandIn(Problem("p", Path(), settings, tools, (), (), tuple(solutions)))
        for module in ("kata.judge.generate", "kata.compare.workload"):
            monkeypatch.setattr(f"{module}.write_answers", judge.write_answers)
        untested = [Result(solution, ()) for solution in solutions]
        monkeypatch.setattr("kata.compare.measure.replay", lambda *_: untested)
        monkeypatch.setattr("kata.compare.scaling.monotonic", lambda: judge.spent_s)
        comparison = compare(judge, solutions, quietly, size)
        sources = {name: Source("An idea.", (), 10) for name in ranges}
        found = report.to_json(judge.problem, comparison, sources)
        rows = {row["solution"].removesuffix(".py"): row for row in found["solutions"]}
        return SimpleNamespace(
            **found,
            **rows,
            order=list(rows),
            shown=(judge.problem, comparison, sources),
            judge=judge,
        )

    return compared


LIS = {"subsets.py": 16, "table.py": 3000, "fenwick.py": 50_000, "tails.py": None}


def test_the_headline_is_where_the_best_two_part_and_the_others_have_their_own_size(compared):
    found = compared(LIS)
    assert (found.size, found.workload) == (50_000, "one input of size 50,000")
    assert found.order == ["tails", "fenwick", "table", "subsets"]
    for name, size in (("fenwick", 50_000), ("table", 3000), ("subsets", 16)):
        own, best = (0.015 + COSTS[each](size, 0) for each in (f"{name}.py", "tails.py"))
        row = getattr(found, name)
        assert (row["size"], row["ties_with"]) == (size, [])
        assert (row["median_s"], row["ratio"]) == pytest.approx((own, own / best), rel=1e-3)
        assert row["left_ladder"] == {"why": "range", "size": size}
    assert found.table["exponent"] == pytest.approx(2, abs=0.01)
    assert found.tails["growth"] == found.fenwick["growth"] == "linear"
    assert (found.subsets["exponent"], found.subsets["growth"]) == (None, "exponential")
    assert [row["peak_mib"] for row in found.solutions] == [15, 15, 10, 10]  # tails has 60 later
    assert found.judge.spent_s < 25


@pytest.mark.parametrize("reference", ["tails.py", "subsets.py"])
def test_with_no_ranges_the_square_is_still_told_from_the_fast_one(compared, reference):
    names = ("subsets.py", "table.py", "tails.py")
    found = compared(dict.fromkeys(names), reference=Path(reference))
    assert 1000 <= found.size == found.table["size"] and found.table["ratio"] > 5
    assert (found.table["growth"], found.tails["growth"]) == ("quadratic", "linear")
    assert found.subsets["left_ladder"]["why"] == "TLE" and found.subsets["verdict"] == "AC"
    assert 10 < found.subsets["size"] < 30 and found.subsets["ratio"] > 5
    assert any("no answer was checked" in each for each in found.remarks) == (
        reference == "subsets.py"
    )


def test_a_range_that_ends_before_the_work_shows_still_gets_a_growth(compared):
    found = compared({"subsets.py": 5, "table.py": 50, "tails.py": None})
    assert (found.subsets["growth"], found.table["growth"]) == ("exponential", "quadratic")
    assert (found.subsets["size"], found.table["size"]) == (5, 50)
    assert max(point["size"] for point in found.table["points"]) == 50


def test_a_leap_out_of_the_start_up_is_exponential():
    assert fit([timing(4, 0.003), timing(5, 0.07)], timing(1, 0.003)).words == "exponential"
    assert fit([timing(4, 0.003), timing(40, 0.07)], timing(1, 0.003)) == TOO_QUICK


@pytest.mark.parametrize("most", [3000, None])
def test_growth_is_that_of_the_costliest_shape(compared, most):
    found = compared({"quicksort.py": most, "tails.py": None})
    assert found.quicksort["growth"] == "quadratic" and found.quicksort["ratio"] > 5


@pytest.mark.parametrize("validate", [None, lambda query: int(query.split()[0])])
def test_a_generator_that_only_keeps_below_the_size_will_do(compared, validate):
    tools = Tools(generate=lambda rng, size: f"{(n := rng.randint(1, size))} {'0' * n}")
    found = compared(
        {"table.py": None, "tails.py": None}, None, replace(tools, validate=validate), max_size=4000
    )
    assert found.table["growth"] == "quadratic" and found.table["ratio"] > 5


def test_a_fractional_exponent_is_trusted_only_if_no_reading_can_be_mixed_in(compared):
    assert compared({"root.py": 100_000}).root["exponent"] == pytest.approx(1.5, abs=0.01)
    long = Tools(generate=lambda rng, size: f"{size}{' ' * size}0")
    found = compared({"root.py": None}, None, long, max_size=100_000)
    assert (found.root["exponent"], found.root["growth"]) == (
        pytest.approx(1.5, abs=0.01),
        "or more",
    )


def test_the_user_can_choose_the_size(compared):
    for found in (compared(LIS, 2000), compared(LIS, small_size=2000)):
        assert [row["size"] for row in found.solutions] == [2000, 2000, 2000, 16]
    with pytest.raises(KataError, match="at most 500,000"):
        compared(LIS, 500_001)


def test_equals_tie_and_a_wrong_solution_has_no_figures(compared):
    found = compared(dict.fromkeys(("wrong.py", "twin.py", "tails.py")))
    assert found.twin["ties_with"] == ["tails.py"] and found.order[-1] == "wrong"
    assert (found.wrong["verdict"], found.wrong["ratio"], found.wrong["points"]) == ("WA", None, [])


def test_queries_of_one_line_are_ranked_on_many_small_ones(compared):
    found = compared({"table.py": 1000, "formula.py": None}, one_query_per_line=True)
    assert (found.workload, found.size) == ("10,000 queries of size up to 10", None)
    assert found.table["ratio"] == pytest.approx(3) and found.table["growth"] == "quadratic"
    assert report.rows_of(*found.shown[1:])[0] == (
        ["approach", "lines", "verdict", "ms", "ratio", "MiB", "growth", "up to", "idea"]
    )


def test_an_interactive_problem_needs_no_reference(compared):
    found = compared({"formula.py": None}, reference=None, interactor=Path("i"), interactive=True)
    assert (found.formula["verdict"], found.formula["exponent"]) == ("AC", None)
    assert "start-up" in found.formula["growth"] and "interactor" in found.remarks[0]


def test_the_table_says_the_size_and_fits_80_columns(compared, capsys, monkeypatch):
    monkeypatch.setitem(COSTS, "difference_array.py", COSTS["tails.py"])
    report.show_table(*compared(LIS | {"difference_array.py": None}).shown)
    lines = capsys.readouterr().out.split("\n")
    assert max(map(len, lines)) <= 80 and any("one input of size 500,000" in x for x in lines)
    [row] = [line.split() for line in lines if line.startswith("table.py")]
    assert row == [
        "table.py",
        "3000",
        "285",
        "±0",
        "17.0",
        "10",
        "2.0",
        "quadratic",
        "3000",
        "range",
    ]
    assert "  AC, 10 lines. An idea." in lines


@pytest.mark.slow
def test_the_picture_names_those_that_were_measured(compared):
    pytest.importorskip("matplotlib")
    comparison = compared({"wrong.py": None} | LIS).shown[1]
    plot("p", comparison, Path("plot.svg"))
    texts = "".join(ElementTree.parse("plot.svg").getroot().itertext())
    assert "table.py" in texts and "wrong.py" not in texts


def test_a_users_file_is_set_beside_a_problems_own():
    write("p/problem.toml", 'reference = "ref.py"\nmax_size = 2\ntime_limit = 60')
    write("p/tools/generate.py", "def generate(rng, size):\n    return f'{size}\\n{size}'")
    write("p/ref.py", ECHO)
    found = as_json("compare", "p", write("mine.py", "print(1); print(1)"), "--size", 2, code=1)
    assert [(s["solution"], s["verdict"], s["size"]) for s in found["solutions"]] == [
        ("ref.py", "AC", 2),
        ("mine.py", "WA", None),
    ]


def test_a_folder_is_read_as_one_source():
    write("s/a.cpp", "// A helper.\nint a;\n")
    write("s/main.cpp", "// The idea.\nint main() {\n}\n")
    write("s/notes.txt", "no source")
    source = read_source(Path("s"))
    assert (source.idea, source.lines_of_code) == ("The idea.", 3)
    assert source.algorithm[0] == "main.cpp:" and "int a;" in source.algorithm


def test_the_benchmark_renews_only_what_follows_the_command():
    head = "# k\n\n```sh\nrun\n```\n\n### Measured\n\nMade by:\n\n```sh\ncompare\n```\n"
    new = head + "\n| new |\n\n![Time and memory against size](compare.png)\n"
    assert with_measurements(head, "| new |\n") == with_measurements(new, "| new |\n") == new
    old = head + "\n| old |\n\n![N](compare.png)\n\n## More\n"
    assert with_measurements(old, "| new |\n") == old.replace("old", "new")


def test_without_a_generator_it_uses_the_tests_and_has_no_growth():
    scripts = write("a|<b>.py", f'"""Echo *all*."""\n{ECHO}'), write("c.py", "print(0)")
    lines = kata(
        "compare", folder_of_tests("t", ("1\n", "1\n")), *scripts, "--markdown", "--time-limit", 60
    ).stdout.split("\n")
    assert lines[0] == "| approach | lines | verdict | ms | ratio | MiB | idea |"
    assert lines[2].startswith(r"| a\|&lt;b&gt;.py | 1 | AC |") and r"Echo \*all\*." in lines[2]
    assert lines[3].startswith("| c.py | 1 | WA | - | - |")
    assert "need a generator" in lines[-2] and "too small for any work to show" in lines[-3]
    assert lines[2].split(" | ")[4] == "-"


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
