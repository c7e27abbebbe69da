"""Drive kata as a user does: as a process, on files."""

import json
import os
import shutil
import subprocess
import sys
import textwrap
import time
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent
KATA = [sys.executable, "-m", "kata"]
ECHO = "import sys; sys.stdout.write(sys.stdin.read())"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def kata(*words, **options):
    done = subprocess.run(
        [*KATA, *map(str, words)], capture_output=True, text=True, timeout=170, **options
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def as_json(*words, code=None):
    done = kata(*words, "--json")
    assert done.stdout and code in (None, done.returncode), done
    return json.loads(done.stdout)


def result(*words):
    [only] = as_json("test", *words)["results"]
    return only


def verdict(*words):
    return result(*words)["verdict"]


def refusal(*words, **options):
    """The one line that a faulty call gets."""
    done = kata(*words, **options)
    assert done.returncode == 2, done
    [line] = done.stderr.splitlines()
    return line


def write(name, content):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).encode())
    return path


def folder_of_tests(name, *pairs):
    for number, (input, answer) in enumerate(pairs, 1):
        write(f"{name}/{number}.in", input)
        write(f"{name}/{number}.out", answer)
    return name


def printing(output):
    return write("printer.py", f"import sys; sys.stdout.buffer.write({output!r})")


def ordf10_with(bug, name="mine.py"):
    """closed_form.py with some lines put at the top of solve(n)."""
    head = "def solve(n: int) -> str:\n"
    source = (ROOT / "ordf10/closed_form.py").read_text()
    return write(name, source.replace(head, head + textwrap.indent(bug, "    ") + "\n"))


def wait_for(condition):
    deadline = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def snapshot(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}
