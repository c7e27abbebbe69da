"""kata tfwr, and the files to paste into the game."""

import json
import re
from itertools import count, pairwise, product
from types import SimpleNamespace

import pytest

from kata.base.progress import quietly
from kata.cli import main
from kata.tfwr.navigator import Navigator
from kata.tfwr.save import Save
from kata.tfwr.survey import SIZES, TOUR, every_pair, survey, tour
from tests.helpers import ROOT, as_json, kata, refusal, write
from torus_nav.tools.rebuild import offset_by_trial

GAME = ROOT / "torus_nav/game"
RIGHT = (GAME / "modular.py").read_text()
FOUR_LOOPS = """
    for _ in range(dx):
        move(East)
    for _ in range(-dx):
        move(West)
    for _ in range(dy):
        move(North)
    for _ in range(-dy):
        move(South)
"""
TABLES = """
n = get_world_size()
signed, by_pair_x, by_pair_y, xs, ys, both = {}, {}, {}, [], [], []
def run(d, ahead, back):
    moves = ()
    for _ in range(abs(d)):
        moves = moves + ((back, ahead)[d > 0],)
    return moves
for d in range(-n, n):
    signed[d] = (d + n // 2) % n - n // 2
for a in range(n):
    xs.append(run(signed[a], East, West))
    ys.append(run(signed[a], North, South))
for a in range(n):
    both.append([])
    for b in range(n):
        by_pair_x[a, b], by_pair_y[a, b] = xs[b - a], ys[b - a]
        both[a].append(xs[a] + ys[b])
def move_to(x, y):"""
LOOP = "\n    for way in {}:\n        move(way)"
PUBLISHED = {
    630: """
    size = get_world_size()
    half = size // 2
    dx = (x - get_pos_x() + half) % size - half
    dy = (y - get_pos_y() + half) % size - half"""
    + FOUR_LOOPS,
    450: "\n    dx = signed[x - get_pos_x()]\n    dy = signed[y - get_pos_y()]" + FOUR_LOOPS,
    330: LOOP.format("by_pair_x[(get_pos_x(), x)]") + LOOP.format("by_pair_y[(get_pos_y(), y)]"),
    270: LOOP.format("xs[x - get_pos_x()]") + LOOP.format("ys[y - get_pos_y()]"),
    240: LOOP.format("both[x - get_pos_x()][y - get_pos_y()]"),
}


def navigator(path):
    return Navigator(Save(path), "move_to", "(x, y)")


def check(source, *flags):
    return as_json("tfwr", write("player.py", source), *flags)


@pytest.fixture
def up_to(monkeypatch, capsys):
    """What the command prints with the default sizes cut short, and with no time limit."""

    def run(largest, source, *flags):
        monkeypatch.setattr("kata.commands.tfwr.SIZES", range(3, largest + 1))
        monkeypatch.setattr("kata.commands.tfwr.SECONDS", float("inf"))
        code = main(["tfwr", str(write("player.py", source)), *flags])
        return code, capsys.readouterr().out

    return run


def before_right(lines):
    """The right navigator, with some lines at the top of move_to."""
    head = "def move_to(x, y):\n"
    return RIGHT.replace(head, head + "".join(f"    {line}\n" for line in lines.split("\n")))


@pytest.mark.parametrize("ticks", PUBLISHED)
def test_the_published_methods_count_as_measured_in_the_game(ticks):
    counted = tour(navigator(write("p.py", TABLES + PUBLISHED[ticks])))
    assert (counted.ticks, counted.uncounted, counted.faults) == (ticks, (), ())


def test_the_tour_takes_164_moves():
    legs = (zip(a, b, strict=True) for a, b in pairwise(((0, 0), *TOUR)))
    assert sum(abs(offset_by_trial(10, *axis)) for leg in legs for axis in leg) == 164


@pytest.mark.parametrize(
    ("line", "ticks"),
    [
        ("a = -x; b = not a", 0),
        ("a = [1, 2, 3][0:2]", 5),
        ("a = {1: 2, 3: 4}; b = list(a); c = set()", 7),
        ("a = (1, 2) + (3,); b = max(a); c = min(x, y)", 10),
        ("a = []; a.append(1); a[0] += 1", 4),
        ("if x < 0 and y < 0:\n    pass\nelif True:\n    pass", 5),
        ("def f():\n    return\nf(); g = f; g()", 2),
        ("while True:\n    break", 1),
        ("quick_print(x); get_time(); get_tick_count()", 0),
        ("can_move(East); str(x); random()", 3),
        ("a = {1, 2, 3}; a.add(4); remove(a, 1)", 5),
        ("a = [1, 2, 3, 4]; a.pop(); pop(a, 0); a.remove(3)", 4 + 1 + 3 + 2),
        ("a = {'sixteen letters!': 1, 2: 3}; a['sixteen letters!']; a.pop(2)", 3 + 2 + 1),
        ("import state; state.n; state.f(); state.n = 2", 0),
        ("def twice(n):\n    return n + n\nx.twice().abs()", 3),
    ],
)
def test_the_cost_of(line, ticks):
    write("state.py", "n = 1\ndef f():\n    return")
    plain = tour(navigator(write("a.py", RIGHT))).ticks
    counted = tour(navigator(write("b.py", before_right(line))))
    assert (counted.ticks, counted.uncounted) == (plain + 30 * ticks, ())


@pytest.mark.parametrize(
    "line",
    [
        *("(x, y) == (0, 0)", "[x] < [y]", "(x, y) in {(0, 0)}", "max('a', 'b')", "dict({1: 2})"),
        *("[].insert(0, x)", "set().add((x, y))", "import state; s = state; s.n", "print(x)"),
    ],
)
def test_an_unpublished_or_disputed_cost_makes_a_lower_bound(line):
    write("state.py", "n = 1")
    counted = tour(navigator(write("p.py", before_right(line))))
    assert counted.ticks and counted.uncounted


@pytest.mark.parametrize(
    "claim",
    [
        "a = [1]; append(a, 2); insert(a, 0, 3); remove(a, 1); ok = (pop(a), a) == (2, [3])",
        "a = set(); add(a, 1); ok = 1 in a",
        "ok = (list(None), set(None), dict(None)) == ([], set(), {}) and [1, 2].pop(None) == 2",
        "ok = list(range(2, None)) == list(range(0, 2, None)) == [0, 1]",
        "def less(a, b):\n    return a - b\nok = (5).less(3) == 2 and [7].len() == 1",
        "def add(a, b):\n    return a + b\ns = set(); s.add(1); ok = (1).add(2) == 3 and s == {1}",
        "step = East.move; step(); West.move(); ok = can_move(North)",
        "t = get_tick_count(); move(East); move(West); ok = get_tick_count() - t == 400",
        "ok = Grounds.Soil in Grounds and len(Grounds) == 2 and Items.Hay in list(Items)",
        "ok = str((1, 2)) != str((2, 1)) and min((2, 1), (1, 3)) == (1, 3)",
        "def same[T: (int, str)](a: T) -> T:\n    return a\nok = same(True)",
        "def with(lambda, _, _):\n    return lambda\nok = with(True, 0, 0)",
        "tool = harvest; ok = Entities.Tree and 0 <= random() < 1",
    ],
)
def test_what_the_game_allows(claim):
    assert tour(navigator(write("p.py", before_right(claim + "\nif not ok:\n    1 / 0")))).ticks


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "most"), [("modular", 1100), ("xor_trick", 1100), ("navigate", 240), ("tracked", 150)]
)
def test_a_bundled_navigator_is_right_on_every_size(name, most):
    bundled = navigator(GAME / f"{name}.py")
    faults, walks = survey(bundled, SIZES, False, quietly)
    assert faults == [] and walks > 25_000
    assert tour(bundled).ticks <= most and not tour(bundled).uncounted


def test_a_check_that_runs_out_of_time_says_how_far_it_got(monkeypatch, capsys):
    clock = count()  # each reading is a fortieth of a second later
    monkeypatch.setattr(
        "kata.tfwr.survey.time", SimpleNamespace(process_time=lambda: next(clock) / 40)
    )
    path = str(write("p.py", RIGHT))
    assert main(["tfwr", path]) == 0
    said = capsys.readouterr().out
    assert "360 walks tried, on sizes 3, 4." in said and "in full: sizes 5 to 32" in said
    assert main(["tfwr", path, "--size", "5", "--exhaustive", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert (found["walks"], found["unchecked_sizes"]) == (5**4, [])


def test_a_file_with_no_time_to_try_its_functions_asks_for_one(monkeypatch, capsys):
    monkeypatch.setattr("kata.tfwr.navigator.SECONDS_TO_CHOOSE", -1)
    assert main(["tfwr", str(write("p.py", RIGHT))]) == 2
    assert "use --function" in capsys.readouterr().err


@pytest.mark.slow
def test_tracked_recovers_after_resync():
    tracked = (
        GAME / "tracked.py"
    ).read_text() + "def go(x, y):\n    move(East)\n    move(West)\n    move(North)\n"
    flags = "--function", "go", "--size", "5"
    assert check(tracked + "    move_to(x, y)", *flags)["verdict"] == "wrong_cell"
    assert check(tracked + "    resync()\n    move_to(x, y)", *flags)["verdict"] == "longer"


def test_one_unbroken_walk_covers_every_pair_once():
    cells, drone, pairs = list(product(range(4), repeat=2)), SimpleNamespace(x=0, y=0), []
    for target in every_pair(cells, drone):
        pairs.append(((drone.x, drone.y), target))
        drone.x, drone.y = target
    assert sorted(pairs) == list(product(cells, repeat=2))


def test_exhaustive_finds_what_the_axes_miss():
    source = before_right("if (get_pos_x(), get_pos_y(), x, y) == (1, 2, 3, 6):\n    return")
    assert survey(navigator(write("p.py", source)), [8], False, quietly)[0] == []
    assert check(source, "--size", "8", "--exhaustive")["counterexample"]["start"] == [1, 2]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "verdict", "size", "words"),
    [
        (RIGHT.replace("arcs[1] < arcs[0]", "False"), "longer", 3, "takes 2 moves"),
        (RIGHT.replace("get_world_size()", "4"), "wrong_cell", 3, "stops on"),
        (before_right("while get_world_size() > 5:\n    pass"), "never_ends", 6, "still running"),
        (
            before_right("while get_pos_x() != x:\n    move(East)\n    move(East)"),
            "never_ends",
            4,
            "player.py:",
        ),
        (before_right("move_to(x, y)"), "never_ends", 3, "recursing"),
        (before_right("a = [0]\nwhile True:\n    a = a + a"), "never_ends", 3, "budget"),
        (
            before_right("[0, 0, 0, 0][x]\nwhile y == 1:\n    pass"),
            "error",
            5,
            "index out of range",
        ),
        (before_right("West < East"), "error", 3, "numbers only, not on West"),
        (before_right("mvoe(East)"), "error", 3, "mvoe is not defined"),
        (before_right("append((), 1)"), "error", 3, "append cannot take (), 1"),
        (
            "t = []\nfor i in range(3):\n    t.append(1 / i)\n" + before_right("t"),
            "error",
            3,
            "division by zero",
        ),
    ],
    ids=range(11),
)
def test_the_gravest_fault_with_its_smallest_case(source, verdict, size, words, up_to):
    found = json.loads(up_to(6, source, "--json")[1])
    assert (found["verdict"], found["counterexample"]["size"]) == (verdict, size)
    assert words in found["message"]


@pytest.mark.slow
def test_an_error_is_found_behind_an_endless_walk():
    """The first target is (1, 0); the error waits for the second."""
    source = "def move_to(x, y):\n    while (x, y) == (1, 0):\n        pass\n    move(7)\n"
    assert check(source, "--size", "3")["verdict"] == "error"


def test_a_fault_is_drawn_with_the_sizes_it_affects(up_to):
    source = RIGHT.replace(
        "    for _ in", "    if arcs[0] == arcs[1]:\n        return\n    for _ in"
    )
    code, said = up_to(10, source)
    assert code == 1 and "wrong cell, on even sizes 4 to 10" in said
    assert " 2 | T . . . |\n 1 | . . . . |\n 0 | S . . . |" in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("a = True ^ False", "!="),
        ("a = 1 if x else 2", "conditional"),
        ("a = [i for i in range(3)]", "for loop"),
        ("a = lambda: 1", "def"),
        ("x **= 1", "x = x ** n"),
        ("def f(*args): pass", "*args"),
        ("print(f'{x}')", "f-string"),
        ("move(direction=East)", "keyword"),
        ("a = (", "never closed"),
        ("break", "outside loop"),
        ("continue", "in loop"),
        ("return", "outside function"),
        ("def f(): from nav import *", "import *"),
        ("def f(): a = 1; global a", "before global"),
    ],
)
def test_syntax_that_the_game_lacks(line, words):
    found = check(f"x = 1\n{line}\n{RIGHT}")
    assert found["verdict"] == "dialect" and re.match(
        f"player.py:2: .*{re.escape(words)}", found["message"]
    )


@pytest.mark.slow
@pytest.mark.parametrize(
    "line",
    [
        "import os\nos.getpid()",
        "open('made', 'w')",
        "move.call",
        "[].__class__",
        "East.dx",
        "__import__('os')",
    ],
)
def test_the_code_reaches_nothing_of_pythons(line):
    assert check(before_right(line), "--size", "3")["verdict"] == "error"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("definition", "call"),
    [
        ("go(pos)", "pos[0], pos[1]"),
        ("go(pos: Vector, n: Size = get_world_size())", "pos[0], pos[1] % n"),
        ("go(pos)", "pos.pop(0), pos.pop(0)"),
        ("go(x, y, size)", "x % size, y"),
        ("go(goal_y, goal_x)", "goal_x, goal_y"),
        ("go(row, column)", "column, row"),
        ("go(point)", "point[1], point[0]"),
        ("go(to, at)", "to[0] + at[0] - get_pos_x(), to[1] + at[1] - get_pos_y()"),
        ("go(x, y, a, b, n)", "x % n + a - get_pos_x(), y + b - get_pos_y()"),
    ],
)
def test_each_way_of_passing_the_target(definition, call):
    write("nav.py", RIGHT)
    found = check(f"import nav\ndef {definition}:\n\tnav.move_to({call})", "--size", "4")
    assert (found["function"], found["verdict"]) == ("go", "shortest")


def test_the_games_own_rules():
    source = """
        def move_to(x, y, here_x=get_pos_x(), here_y=get_pos_y(), n=get_world_size()):
            dx = ((x - here_x + n // 2) % n - n // 2) * 4 / 4
            dy = [0, (y - here_y + n // 2) % n - n // 2][2 / 2]""".replace("\n        ", "\n")
    assert check(source + FOUR_LOOPS, "--size", "5")["verdict"] == "shortest"


@pytest.mark.slow
def test_a_real_file_loads_without_starting_the_farming():
    write(
        "nav.py",
        b"\xef\xbb\xbfimport player\r\n"
        + (GAME / "tracked.py").read_bytes()
        + b"# \x93\xfa\nclear()",
    )
    source = """
        from __builtins__ import Entities, harvest, move
        from nav import *
        import missing
        crop = Entities.Carrot
        def step(way, times):
            for _ in range(times):
                move(way)
        def reap(x, y):
            move_to(x, y)
            harvest()
        move_to(2, 1)
        set_world_size(3)
        if __name__ == "__main__":
            while num_items(Items.Hay) < 10:
                reap(0, 0)
        while True:
            reap(1, 1)
    """
    found = check(source)
    assert (found["function"], found["verdict"], found["tour_ticks"]) == (
        "move_to",
        "shortest",
        150,
    )


def test_several_candidates_are_listed():
    write(
        "p.py",
        RIGHT
        + "def goto(pos):\n    move_to(pos[0], pos[1])\ndef along_x(x):\n    walk(get_pos_x(), x, (East, West))",
    )
    assert refusal("tfwr", "p.py").endswith("--function: goto, move_to")
    assert (
        as_json("tfwr", "p.py", "--function", "goto", "--size", "3", code=0)["function"] == "goto"
    )
    assert "no such function" in refusal("tfwr", "p.py", "--function", "nope")
    assert "takes a target" in refusal("tfwr", write("q.py", "harvest()"))


@pytest.mark.parametrize(
    "source",
    [
        before_right("1 / 0") + "def reap(x, y):\n    harvest()\n    move_to(x, y)",
        before_right("1 / 0").replace("move_to", "fetch"),
        before_right("mvoe(East)").replace("move_to", "fetch"),
        RIGHT.replace("get_world_size()", "undefined"),
    ],
    ids=range(4),
)
def test_a_broken_navigator_is_still_told_from_its_helpers_and_users(source):
    found = check(source, "--size", "3")
    assert found["verdict"] == "error" and found["function"] in ("move_to", "fetch")


def test_setup_runs_first():
    source = "def init():\n    global ready\n    ready = True\n" + before_right("ready")
    assert "--setup" in kata("tfwr", write("player.py", source)).stdout
    assert check(source, "--setup", "init", "--size", "4")["verdict"] == "shortest"


def test_a_setup_that_mends_the_fault_is_named():
    source = "side = 99\ndef idle():\n    pass\ndef size_up():\n    global side\n    side = get_world_size()\n"
    source += RIGHT.replace("n = get_world_size()", "n = side").replace("move_to", "travel")
    assert "try --setup size_up" in check(source, "--size", "4")["message"]
    assert check(source, "--size", "4", "--setup", "size_up")["verdict"] == "shortest"
    assert "--setup" not in check(source.replace("n = side", "n = 99"), "--size", "4")["message"]


def test_names_decide_the_order_so_a_swap_is_a_fault():
    swapped = RIGHT.replace("(), x,", "(), Y,").replace("(), y,", "(), x,").replace("Y,", "y,")
    assert check(swapped, "--size", "3")["verdict"] == "wrong_cell"


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        (before_right("get_entity_type()"), "get_entity_type()"),
        ("n = num_unlocked(Unlocks.Expand)\n" + before_right("n"), "num_unlocked()"),
        (before_right("for hat in Hats:\n    pass"), "Hats"),
    ],
    ids=range(3),
)
def test_a_feature_that_is_not_modelled_is_katas_limit(source, cause):
    line = refusal("tfwr", write("p.py", source))
    assert cause in line and "The limit is kata's" in line


def test_a_fault_that_may_come_from_a_guess_is_not_blamed():
    third = RIGHT.replace("(x, y):", "(x, y, half):\n    global most\n    most = half")
    third = third.replace("arcs[1] < arcs[0]", "arcs[0] > most")
    assert "`half` is the size" in refusal("tfwr", write("p.py", third), "--size", "4")
    assert check(third.replace("half", "size"), "--size", "4")["verdict"] == "longer"
    by_main = "N = 0\ndef main():\n    global N\n    clear()\n    N = get_world_size()\n"
    source = RIGHT.replace("n = get_world_size()", "n = N")
    assert "`N` gets its value in main" in refusal(
        "tfwr", write("p.py", by_main + source), "--size", "4"
    )
    assert "modulo by zero" in check("N = 0\n" + source, "--size", "4")["message"]


def test_sizes_that_cannot_be_checked_are_named_and_not_blamed(monkeypatch, up_to):
    monkeypatch.setattr("kata.tfwr.save.STEPS_TO_LOAD", 50)
    table = "t = []\nfor i in range(get_world_size() ** 2):\n    append(t, i)\n"
    code, said = up_to(9, table + before_right("t[x]"), "--json")
    found = json.loads(said)
    assert (code, found["verdict"]) == (0, "shortest")
    assert found["unchecked_sizes"] == [8, 9] and "The limit is kata's" in found["message"]


@pytest.mark.slow
@pytest.mark.parametrize(
    "definition",
    [
        "go(state, x, y, mode):\n    move(East)",
        "go(dx, dy):\n    for _ in range(dx):\n        move(East)",
        "go(x=get_pos_x(), y=get_pos_y()):\n    move((East, North)[x == 0])",
        "go(cell):\n    move(cell['way'])",
        "go(x, y, action):\n    move(East)\n    action()",
    ],
)
def test_arguments_that_are_not_understood_are_not_blamed(definition):
    write("p.py", f"def {definition}")
    for flags in ((), ("--function", "go")):
        line = refusal("tfwr", "p.py", *flags)
        assert " go" in line and "the limit is kata's" in line and "(x, y, size)" in line


def test_a_farming_function_is_never_picked():
    write("p.py", "def sow(x, y):\n    move(East)\n    plant(Entities.Bush)")
    assert "no function that takes a target" in refusal("tfwr", "p.py")


def test_a_navigator_is_found_behind_a_dot():
    source = RIGHT.replace("move(ways[shorter])", "ways[shorter].move()").replace(
        "move_to", "fetch"
    )
    assert check(source, "--size", "3")["function"] == "fetch"


def test_handing_over_the_position_costs_what_reading_it_does():
    body = "\n    walk(at[0], to[0], (East, West))\n    walk(at[1], to[1], (North, South))"
    handed, read = (
        check(f"{RIGHT}def go(to, {at}):{body}", "--function", "go", "--size", "3")["tour_ticks"]
        for at in ("at", "at=(get_pos_x(), get_pos_y())")
    )
    assert handed == read > 0
