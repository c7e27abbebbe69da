"""Call a kata's tools as a Kattis validator. `kata export` copies this file into a package.

Usage: adapter.py ROLE NAME [INPUT ANSWER FEEDBACK]. NAME is a module or a program in ./problem.
"""

import importlib
import subprocess
import sys
from pathlib import Path

ACCEPTED, REJECTED = 42, 43


def queries_in(text: str, per_line: bool) -> list[str]:
    return text.removesuffix("\n").split("\n") if per_line else [text.removesuffix("\n")]


def validate(module: str, per_line: bool) -> str | None:
    try:
        for query in queries_in(sys.stdin.buffer.read().decode(), per_line):
            importlib.import_module(module).validate(query)
    except ValueError as error:
        return str(error)
    return None


def check(module: str, per_line: bool, input: str, answer: str) -> str | None:
    texts = Path(input).read_bytes(), Path(answer).read_bytes(), sys.stdin.buffer.read()
    query, expected, actual = (t.decode(errors="replace").replace("\r\n", "\n") for t in texts)
    parts = [queries_in(text, per_line) for text in (query, expected, actual.rstrip())]
    if len(parts[2]) != len(parts[0]):
        return f"expected {len(parts[0])} lines, got {len(parts[2])}"
    return next(filter(None, map(importlib.import_module(module).check, *parts)), None)


def call_testlib(program: Path, input: str, answer: str, feedback: Path, talks: bool) -> str | None:
    """Its exit code is 0 to accept, 1 or 2 to reject, and any other for a fault of its own."""
    (output := feedback / "output").write_bytes(b"" if talks else sys.stdin.buffer.read())
    words = [sys.executable] * (program.suffix == ".py") + [str(program), input, str(output)]
    words += [answer] * bool(not talks or Path(answer).stat().st_size)
    done = subprocess.run(words, stderr=subprocess.PIPE, text=True, errors="replace")
    if done.returncode not in (0, 1, 2, 4, 8):
        sys.exit(f"{program.name} failed: {done.stderr}")
    return (done.stderr or "wrong answer") if done.returncode else None


def main(
    role: str, name: str, input: str = "", answer: str = "", feedback: str = "", *_: str
) -> int:
    per_line = role.endswith("_lines")
    if role.startswith("validate"):
        reason = validate(name, per_line)
    elif role.startswith("check"):
        reason = check(name, per_line, input, answer)
    else:
        program = Path(__file__).with_name("problem") / name
        reason = call_testlib(program, input, answer, Path(feedback), role == "testlib_interactor")
    if reason and role.startswith("validate"):
        print(reason, file=sys.stderr)
    elif reason:
        Path(feedback, "judgemessage.txt").write_text(reason, "utf-8")
    return REJECTED if reason else ACCEPTED


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
