"""The scripts of ordf10 and torus_nav: their properties, and their manners as programs."""

import os
import pty
import re
import select
import shutil
import signal
import subprocess
import sys
from random import Random

import pytest

from ordf10 import closed_form, grid_fill, mirror
from ordf10.tools.generate import generate as ordf10_query
from ordf10.tools.rebuild import neighbours_by_bisection
from tests.helpers import ROOT, linux_only, write
from torus_nav import bfs, centred, modular, xor_trick
from torus_nav.tools import rebuild
from torus_nav.tools.check import check
from torus_nav.tools.generate import generate as torus_query

RIGHT = sorted([*ROOT.glob("ordf10/*.py"), *ROOT.glob("torus_nav/*.py")])
GOOD = {"ordf10": (b"10", b"9,25,-,11\n"), "torus_nav": (b"10 0 0 8 1", b"West 2 North 1\n")}
BAD = {
    "ordf10": [b"ten", b"0", b"-3", b"1 2", b"1.5", b"\xff", b"9" * 5000],
    "torus_nav": [
        *(b"a 0 0 0 0", b"0 0 0 0 0", b"3 0 0 1", b"3 0 0 1 1 1", b"3 0 0 3 0", b"3 0 -1 0 0"),
        *(b"3 0 0 0 \xff", b"+3 0 0 0 0", b"3 0 0 0 -0", b"9" * 5000 + b" 0 0 0 0"),
    ],
}
every_script = pytest.mark.parametrize("script", RIGHT, ids=lambda path: path.stem)


def pipe(script, input):
    return subprocess.run([sys.executable, script], input=input, capture_output=True)


def test_ordf10_approaches_agree_and_neighbours_are_mutual():
    rng = Random(1)
    for _ in range(3000):
        n = int(ordf10_query(rng, 10**18))
        answer = mirror.solve(n)
        assert answer == closed_form.solve(n) == neighbours_by_bisection(n)
        assert n > 10**5 or answer == grid_fill.solve(n)
        for side, near in enumerate(answer.split(",")):
            assert near == "-" or mirror.solve(int(near)).split(",")[side ^ 1] == str(n)


def test_torus_approaches_agree_and_walks_arrive_by_the_shortest_way():
    rng = Random(2)
    for _ in range(3000):
        query = torus_query(rng, rng.choice((12, 10**18)))
        numbers = list(map(int, query.split()))
        for script in (modular, xor_trick, centred, *[bfs] * (numbers[0] < 13)):
            walk = " ".join(f"{way} {k}" for way, k in script.solve(*numbers) if k) or "-"
            assert walk == rebuild.walk(query, rebuild.offset_by_tiling)
        assert check(query, "", walk) is None


@pytest.mark.parametrize(
    ("walk", "reason"),
    [
        ("North 1 West 1 East 0 West 1", None),
        ("East 8 North 1", "takes 9 moves where 3 are enough"),
        ("West 2", "ends on (8, 0), not on (8, 1)"),
        *((bad, "cannot be read") for bad in ("", "west 2 North 1", "West 2.0 North 1", "West")),
        ("East -2 North 1", "has a negative count, -2:"),
        (f"East {2**64 - 2} North 1", "has a count above 10^18"),
        ("West " + "9" * 5000, "has a count above 10^18"),
    ],
)
def test_the_torus_checker_says_why(walk, reason):
    said = check("10 0 0 8 1", "West 2 North 1", walk)
    assert said is None if reason is None else said.startswith(reason)


def test_the_torus_checker_takes_either_side_of_a_tie():
    assert check("4 0 0 2 0", "East 2", "West 2") is None


@every_script
def test_a_copy_reads_input_however_it_was_saved(script):
    query, answer = GOOD[script.parent.name]
    copy = shutil.copy(script, "copy.py")
    done = pipe(copy, b"\xef\xbb\xbf" + query + b"\r\n\r\n \t\n  " + query + b" \n" + query)
    assert (done.stdout, done.stderr, done.returncode) == (answer * 3, b"", 0)
    assert pipe(copy, b"").stdout == b""


@pytest.mark.slow
@every_script
def test_a_bad_line_is_named_after_the_earlier_answers(script):
    query, answer = GOOD[script.parent.name]
    for bad in BAD[script.parent.name]:
        done = pipe(script, b"%s\n\n%s\n%s\n" % (query, bad, query))
        assert (done.stdout, done.returncode) == (answer, 1)
        text = re.escape(ascii(bad[:40].decode(errors="replace")))
        assert re.fullmatch(f"line 3: expected .{{10,100}}, got {text}\n", done.stderr.decode())


@every_script
def test_a_bad_line_far_down_has_its_number(script):
    query, answer = GOOD[script.parent.name]
    done = pipe(script, b"\n" * 70_000 + (query + b"\n") * 1000 + b"x\n\n" + query)
    assert done.stdout == answer * 1000 and done.stderr.startswith(b"line 71001: ")


@every_script
def test_a_typed_line_is_answered_at_once(script):
    query, answer = GOOD[script.parent.name]
    keyboard, terminal = pty.openpty()
    with subprocess.Popen([sys.executable, script], stdin=terminal, stdout=subprocess.PIPE) as p:
        os.write(keyboard, query + b"\n")
        ready, _, _ = select.select([p.stdout], [], [], 20)
        os.write(keyboard, b"\x04")
        assert ready and p.stdout.readline() == answer
    os.close(keyboard)
    os.close(terminal)


@every_script
def test_a_closed_pipe_ends_it_quietly(script):
    queries = write("many.in", (GOOD[script.parent.name][0] + b"\n") * 100_000)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with (
        open(queries) as input,
        subprocess.Popen([sys.executable, script], stdin=input, **pipes) as p,
    ):
        p.stdout.readline()
        p.stdout.close()
        assert (p.stderr.read(), p.wait()) == (b"", 0)


@linux_only
@every_script
def test_a_full_disk_is_one_line_and_a_failure(script):
    with open("/dev/full", "w") as full:
        query = GOOD[script.parent.name][0]
        done = subprocess.run(
            [sys.executable, script], input=query, stdout=full, stderr=subprocess.PIPE
        )
    [line] = done.stderr.splitlines()
    assert done.returncode == 1 and b"No space left" in line


@every_script
def test_ctrl_c_is_one_line_and_a_failure(script):
    keyboard, terminal = pty.openpty()
    with subprocess.Popen(
        [sys.executable, script],
        stdin=terminal,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a shell's & ignores it
    ) as p:
        os.write(keyboard, GOOD[script.parent.name][0] + b"\n")
        p.stdout.readline()
        p.send_signal(signal.SIGINT)
        os.write(keyboard, b"\x04")
        assert (p.stderr.read(), p.wait()) == (b"stopped by KeyboardInterrupt()\n", 1)
    os.close(keyboard)
    os.close(terminal)


def test_the_brute_forces_refuse_past_their_range():
    assert b"closed_form.py" in pipe(ROOT / "ordf10/grid_fill.py", b"1000001").stderr
    assert b"modular.py" in pipe(ROOT / "torus_nav/bfs.py", b"301 0 0 0 0").stderr


def test_a_number_below_1_is_refused_by_the_loop_not_by_the_algorithm():
    source = (ROOT / "ordf10/mirror.py").read_text().replace("isqrt(n - 1)", "isqrt(abs(n - 1))")
    assert pipe(write("lenient.py", source), b"0").returncode == 1
