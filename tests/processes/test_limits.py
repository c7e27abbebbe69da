"""Limits, measurements, and solutions that misbehave."""

import os
import resource
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from kata.problem.limits import Limits
from kata.run.launcher.processes import memory_by_ps
from kata.run.records import Command
from kata.run.runner import Runner
from tests.helpers import (
    ECHO,
    KATA,
    folder_of_tests,
    is_alive,
    kata,
    linux_only,
    needs,
    result,
    verdict,
    wait_for,
    write,
)

IMPORTS = "import os, signal, subprocess, sys, tempfile, time\n"


def job(source):
    return folder_of_tests("t", ("1\n", "1\n")), write("s.py", IMPORTS + source)


def spawner(then, new_session=False):
    """A solution that starts a sleeping child, and writes down both of their ids."""
    return (
        f"child = subprocess.Popen(['sleep', '300'], start_new_session={new_session})\n"
        "tempfile.mkstemp()\n"
        f"open({str(Path('pids').absolute())!r}, 'w').write(f'{{os.getpid()}} {{child.pid}}')\n{then}"
    )


def processes_left():
    return [pid for pid in map(int, Path("pids").read_text().split()) if is_alive(pid)]


def files_left():
    return os.listdir(os.environ["TMPDIR"])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("time.sleep(300)", "TLE"),
        ("while True: pass", "TLE"),
        ("signal.signal(signal.SIGTERM, signal.SIG_IGN); time.sleep(300)", "TLE"),
        ("print(1, flush=True); os.close(1); os.close(2); time.sleep(300)", "TLE"),
        ("os.kill(os.getpid(), signal.SIGSTOP)", "TLE"),
        ("while True: sys.stderr.write('x' * 10000)", "TLE"),
        ("while True: print('x' * 10000)", "OLE"),
        ("a = []\nwhile True: a.append(b'x' * 10**6)", "MLE"),
        ("[0] * 10**15", "MLE"),
        ("print('debug\\n' * 100000, file=sys.stderr); print(1)", "AC"),
        ("os.close(0); open('/dev/stdout', 'w').write('1')", "AC"),
        ("os.kill(os.getppid(), signal.SIGTERM); print(1)", "AC"),
        ("os.killpg(0, signal.SIGKILL)", "RE"),
        ("print(1); sys.exit(3)", "RE"),
        ("def broken(:", "CE"),
    ],
)
def test_verdicts(source, expected):
    flags = ["--time-limit", "0.5"] if expected == "TLE" else ["--memory-limit", "64"]
    assert verdict(*job(source), *flags, "--output-limit", "4") == expected


def test_a_solution_past_the_memory_limit_is_stopped_and_not_just_marked():
    marker = Path("went on").absolute()
    source = f"a = b'x' * 100 * 2**20; time.sleep(20); open({str(marker)!r}, 'w')"
    assert verdict(*job(source), "--memory-limit", "64", "--time-limit", "60") == "MLE"
    assert not marker.exists()


def test_a_crash_shows_its_cause_its_output_and_the_end_of_stderr():
    source = "print('so far', flush=True); print('noise\\n' * 9999 + 'last words', file=sys.stderr); os.abort()"
    shown = kata("test", *job(source)).stdout
    assert all(words in shown for words in ("SIGABRT", "output    so far", "last words"))
    assert shown.count("noise") < 20


@pytest.mark.slow
@pytest.mark.parametrize("new_session", [False, pytest.param(True, marks=linux_only)])
@pytest.mark.parametrize(
    ("then", "expected"),
    [
        ("time.sleep(300)", "TLE"),
        ("print(1)", "AC"),
        pytest.param(
            "os.kill(os.getppid(), signal.SIGKILL); time.sleep(300)", "RE", marks=linux_only
        ),
        pytest.param(
            "os.kill(os.getppid(), signal.SIGSTOP); time.sleep(300)", "RE", marks=linux_only
        ),
    ],
)
def test_nothing_is_left_behind(then, expected, new_session):
    assert verdict(*job(spawner(then, new_session)), "--time-limit", "1") == expected
    assert not processes_left() and not files_left()


@pytest.mark.slow
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
def test_nothing_is_left_after_an_interrupt(number):
    words = [*KATA, "test", *job(spawner("time.sleep(300)")), "--time-limit", "200"]
    with subprocess.Popen(words, stderr=subprocess.PIPE, start_new_session=True) as runner:
        wait_for(lambda: Path("pids").exists() and Path("pids").read_text())
        os.killpg(runner.pid, number)
        assert runner.stderr.read() == b""
    assert not processes_left()
    if number != signal.SIGKILL:
        assert runner.returncode == 128 + number and not files_left()


@pytest.mark.slow
@linux_only
def test_the_memory_of_children_is_added_up_but_shared_pages_count_once():
    hogs = "for _ in range(4):\n    if not os.fork():\n        a = b'x' * 40 * 2**20; break\ntime.sleep(1)"
    assert verdict(*job(hogs), "--memory-limit", "100") == "MLE"
    shared = "a = b'x' * 60 * 2**20\npid = os.fork(); time.sleep(.2); pid and print(1)"
    assert verdict(*job(shared), "--memory-limit", "100") == "AC"


@needs("ps")
def test_memory_can_be_read_without_proc():
    assert memory_by_ps(os.getpgrp()) > 5 * 2**20


@pytest.mark.slow
@linux_only
@needs("gcc")
def test_a_tiny_program_reads_its_own_peak_under_a_large_runner():
    subprocess.run(["gcc", write("tiny.c", "int main() {}"), "-o", "tiny"], check=True)
    ballast = b"x" * 400 * 2**20
    with Runner() as runner, runner.run(Command((os.path.abspath("tiny"),)), None, Limits()) as run:
        assert run.failure is None and run.usage.peak_mib < 8 < len(ballast) / 2**20


def test_the_figures_are_the_solutions_own():
    [case] = result(*job("a = b'x' * 100 * 2**20; time.sleep(0.5); print(1)"))["cases"]
    assert 100 < case["peak_mib"] < 130 and case["wall_s"] - case["cpu_s"] > 0.4


@pytest.mark.slow
@linux_only
@pytest.mark.parametrize("source", ["while True: print('x' * 9999)", "print('x\\n' * 30_000_000)"])
def test_the_runners_memory_stays_flat(source):
    script = "import sys; from kata.cli import main; main(sys.argv[1:]); print(open('/proc/self/status').read())"
    done = subprocess.run(
        [sys.executable, "-c", script, "test", *job(source)], capture_output=True, text=True
    )
    assert int(done.stdout.split("VmHWM:")[1].split()[0]) < 48 * 1024


@pytest.mark.slow
def test_running_in_parallel_does_not_turn_a_pass_into_tle():
    """The lock makes runs wait for each other, as a shortage of cores would."""
    lock = write("lock", "").absolute()
    source = (
        f"import fcntl, time\nf = open({str(lock)!r}); fcntl.flock(f, 2); time.sleep(.4)\n{ECHO}"
    )
    tests = folder_of_tests("t", *[("1\n", "1\n")] * 5)
    assert verdict(tests, write("s.py", source), "-j", "5", "--time-limit", "1") == "AC"


def test_a_finite_hard_stack_limit_is_clamped_to():
    def limit():
        resource.setrlimit(resource.RLIMIT_STACK, (2**23, 2**24))

    words = job(
        "import resource; print(int(resource.getrlimit(resource.RLIMIT_STACK)[0] == 2**24))"
    )
    assert kata("test", *words, preexec_fn=limit).returncode == 0


def test_a_solution_runs_buffered_and_away_from_the_users_folder(monkeypatch):
    monkeypatch.setenv("PYTHONUNBUFFERED", "1")
    words = job("open('litter', 'w'); print(int('PYTHONUNBUFFERED' not in os.environ))")
    assert verdict(*words) == "AC" and not list(Path().rglob("litter"))


def test_a_memory_limit_below_what_can_be_measured_is_raised_and_explained():
    write("s", "#!/bin/sh\necho 3").chmod(0o755)
    done = kata("test", folder_of_tests("t", ("1 2", "3")), "s", "--memory-limit", "2")
    assert done.returncode == 0 and "2 MiB is below what can be measured" in done.stderr
