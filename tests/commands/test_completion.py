"""kata completion."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.helpers import KATA, kata, needs, write

pytest.importorskip("argcomplete")


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("kata pra", "practice"),
        ("kata practice hous", "houses"),
        ("kata test x --fu", "--full"),
        ("kata run so", "sol.py"),
    ],
)
def test_commands_katas_flags_and_files_are_completed(line, offered):
    write("sol.py", "")
    asked = {"_ARGCOMPLETE": "1", "COMP_LINE": line, "COMP_POINT": str(len(line))}
    subprocess.run(
        KATA, env=os.environ | asked | {"_ARGCOMPLETE_STDOUT_FILENAME": "out"}, check=True
    )
    assert Path("out").read_text().split() == [offered]


@pytest.mark.parametrize(
    "shell", [pytest.param(s, marks=needs(s)) for s in ("bash", "zsh", "fish")]
)
def test_the_shell_can_read_its_script(shell):
    script = kata("completion", shell).stdout
    assert (
        "kata" in script and subprocess.run([shell, "-n", write("script", script)]).returncode == 0
    )
