"""--watch follows what a program loads, wherever it lies."""

import subprocess

import pytest

from tests.helpers import KATA, folder_of_tests, needs, wait_for, write

PROGRAMS = [
    ("a.py", "import os, sys; sys.path.append(os.path.dirname(__file__) + '/../lib'); import n", "n.py", "print({})", "python3"),
    ("a.js", "require(require('path').join(__dirname, '..', 'lib', 'n'))", "n.js", "console.log({})", "node"),
    ("a.mjs", "import '../lib/n.mjs'", "n.mjs", "console.log({})", "node"),
    ("a.rb", "$LOAD_PATH << File.join(__dir__, '../lib'); require 'n'", "n.rb", "puts {}", "ruby"),
    ("a.rs", '#[path = "../lib/n.rs"] mod n; fn main() { print!("{}", n::N) }', "n.rs", "pub const N: i32 = {};", "rustc"),
]  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source", "module", "text"),
    [pytest.param(*rest, id=rest[0], marks=needs(program)) for *rest, program in PROGRAMS],
)
def test_a_change_outside_the_folder_is_judged_again(name, source, module, text):
    (
        folder_of_tests("p", ("1", "1")),
        write(f"p/{name}", source),
        write(f"lib/{module}", text.format(1)),
    )
    log = write("log", "")
    with open(log, "w") as out:
        words = [*KATA, "test", f"p/{name}", "--watch", "--time-limit", "30"]
        watcher = subprocess.Popen(words, stdout=out, stderr=out)
    try:
        wait_for(lambda: "watching" in log.read_text())
        assert "1 passed" in log.read_text()
        write(f"lib/{module}", text.format(2))
        wait_for(lambda: "1 failed" in log.read_text())
        assert log.read_text().count("1 passed") == 1
    finally:
        watcher.terminate()
        watcher.wait()
