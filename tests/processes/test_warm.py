"""A script forked from a warm Python behaves as in a fresh one."""

from dataclasses import replace

import pytest

from kata.build.programs import build
from kata.problem.limits import Limits
from kata.run.runner import Runner
from tests.helpers import write

SCRIPTS = [
    "print(input(), input())",
    "import sys; print(sys.stdin.buffer.read(), sys.stdin.encoding, sys.stdin.seekable())",
    "print(open(0).read())",
    "import os; os.write(1, os.read(0, 99))",
    "import sys; print(sys.argv, __name__, __file__, sys.path, sorted(globals()))",
    "import neighbour, launcher; print(neighbour.WORD, launcher.WORD)",
    "import sys; print(1); sys.exit(3)",
    "import sys; sys.exit('why')",
    "print(1); exit()",
    "print(1); 1 / 0",
    "import atexit; atexit.register(print, 'last'); print('first')",
    "out = open(1, 'w'); out.write('unflushed')",
    "import neighbour; neighbour.out.write('unflushed')",
    "import io, os, sys; sys.stdout = io.TextIOWrapper(open(1, 'wb')); print('replaced')",
    "import os; print('lost'); os._exit(0)",
    "class A:\n    def __del__(self): print('gone', WORD)\nWORD = 1; a = A()",
    """
    import sys, threading
    sys.setrecursionlimit(10**6); threading.stack_size(2**26)
    def depth(n): return n and 1 + depth(n - 1)
    threading.Thread(target=lambda: print(depth(200_000))).start()""",
    "import os, resource; print(resource.getrlimit(resource.RLIMIT_STACK), os.listdir(), os.listdir('/dev/fd'))",
    "import os, signal; print(signal.pthread_sigmask(0, []), os.getcwd() == os.environ['TMPDIR'])",
    "import sys; print(sys.stdout.isatty(), sys.stdout.line_buffering, 'é')",
    "while True: pass",
    "a = b'x' * 2**28; import time; time.sleep(9)",
    "while True: print('x' * 9999)",
]


@pytest.fixture(scope="module")
def runner():
    with Runner() as runner:
        yield runner


def run(runner, source, warm):
    limits = Limits(1, 128, 1)
    command = replace(build(source, runner, limits), warm=warm).given("an argument")
    with runner.run(command, write("input", "a\nb\n").absolute(), limits) as done:
        if done.failure not in (None, "RE"):
            return done.failure
        return done.code, done.output.read_bytes(), done.stderr.splitlines()[-1:]


@pytest.mark.slow
@pytest.mark.parametrize("source", SCRIPTS, ids=range(len(SCRIPTS)))
def test_warm_and_cold_agree(runner, source):
    write("neighbour.py", "WORD = 'near'; out = open(1, 'w', closefd=False)")
    write("launcher.py", "WORD = 'mine'")
    script = write("s.py", source)
    assert run(runner, script, True) == run(runner, script, True) == run(runner, script, False)


@pytest.mark.slow
@pytest.mark.parametrize(
    "source",
    [
        'cat; echo "$1"; ls -A; ulimit -s; [ "$PWD" = "$TMPDIR" ] && exit 3',
        "ls /dev/fd; kill -PIPE $$",
        "kill -TERM $$",
        "sleep 9 & sleep 9",
        "yes",
    ],
)
def test_another_kind_of_program_is_started_alike(runner, source):
    (script := write("s", f"#!/bin/sh\n{source}\n")).chmod(0o700)
    assert run(runner, script, True) == run(runner, script, False)


def test_runs_share_a_start_but_no_state(runner):
    source = "import math, random, sys; math.n = getattr(math, 'n', 0) + 1\n"
    script = write(
        "s.py", source + "print(math.n, 'kata.launcher' in sys.modules, random.random())"
    )
    one, other = (run(runner, script, True)[1].split() for _ in range(2))
    assert one[:2] == other[:2] == [b"1", b"True"] and one[2] != other[2]
