"""Start a kata with every part that the standard requires. Each is marked TODO, and runs."""

import os
import re
import tomllib
from pathlib import Path

from kata.base.errors import KataError
from kata.base.store import new_folder, require_vacant, write_new
from kata.load.testfiles import CLASSICS, data_folder
from kata.scaffold.starters import TEMPLATES

SAMPLE = {"sample_1.in": b"3\n4 -1 2\n", "sample_1.out": b"5\n"}


def create_classic(folder: Path) -> Path:
    """Returns the folder of its tests. Under classics/, that lies in testdata/."""
    name = folder.resolve().name
    if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
        raise KataError(f"{name}: expected a name of small letters, digits and _")
    is_in_course = folder.resolve().parent.name == CLASSICS
    tests = Path(os.path.relpath(data_folder(folder))) if is_in_course else folder / "tests"
    require_vacant(tests)
    template = tomllib.loads((TEMPLATES / "classic.toml").read_text("utf-8"))
    with new_folder(folder, last="problem.toml") as new:
        for path, text in template["files"].items():
            filled = text.replace("$main$", template["main"]).replace("$name$", name)
            write_new(new / path, filled.encode())
    for file, content in SAMPLE.items():
        write_new(tests / file, content)
    return tests
