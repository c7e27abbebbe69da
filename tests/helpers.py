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
KATA = [os.environ.get("KATA_TEST_PYTHON", sys.executable), "-m", "kata"]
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


def printed(text, label):
    """Run the command that a report printed under this label."""
    line = next(line for line in text.splitlines() if line.startswith(f"  {label} "))
    command = line.removeprefix(f"  {label}").replace("python3", sys.executable, 1)
    return subprocess.run(command, shell=True, capture_output=True, text=True)


def hurried_tools(*words, **options):
    """Run kata with half a second, in place of ten, for a problem's tools."""
    script = (
        "import sys, kata.problem.limits as s; s.TOOL_LIMITS = s.Limits(0.5, 2048, 256)\n"
        "from kata.cli import main; sys.exit(main())"
    )
    words = [sys.executable, "-c", script, *map(str, words)]
    return subprocess.run(words, capture_output=True, text=True, timeout=170, **options)


def doubling(name="double"):
    """A small multi-line kata: print each number twice over. The points part at size 3."""
    write(
        f"{name}/problem.toml",
        """
        reference = "twice.py"
        max_size = 8
        subtasks = [
            { max_size = 3, points = 40, queries = 2 },
            { max_size = 8, points = 60, queries = 2 },
        ]
    """,
    )
    write(f"{name}/README.md", "# Double\n\nTwice each.\n\n## Approaches\n\nSPOILER")
    write(f"{name}/twice.py", doubler())
    write(
        f"{name}/tools/tools.py",
        """
        def generate(rng, size):
            return f"{size}\\n" + " ".join(str(rng.randint(1, 9)) for _ in range(size))

        def validate(text):
            count, *values = map(int, text.split())
            if count != len(values):
                raise ValueError("expected a count, then that many numbers")
            return count
    """,
    )
    for test, input, answer in (("sample", "1\n2\n", "4\n"), ("large_value", "1\n77\n", "154\n")):
        write(f"{name}/tests/{test}.in", input)
        write(f"{name}/tests/{test}.out", answer)
    return name


def doubler(wrong_if="False"):
    return f"n = int(input())\nfor v in map(int, input().split()): print(2 * v + ({wrong_if}))"


def wait_for(condition):
    deadline = time.monotonic() + 120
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
