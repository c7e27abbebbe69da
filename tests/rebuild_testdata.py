"""Rebuild the generated test files: python3 -m tests.rebuild_testdata [NAME...]

A kata's recipe is `tests()` in its tools/rebuild.py, which gives {test: (input, answer)}.
"""

import sys
from pathlib import Path

from kata.load.folders import katas_in
from kata.run.worker import import_file

ROOT = Path(__file__).resolve().parent.parent
TESTDATA = ROOT / "testdata"
RECIPES = {
    name: recipe
    for name, folder in katas_in(ROOT).items()
    if (recipe := folder.resolve() / "tools/rebuild.py").is_file()
}


def generated(*names):
    """The bytes of every generated file, by its path: of these katas, or else of all."""
    return {
        TESTDATA / name / (test + ending): text.encode()
        for name in names or RECIPES
        for test, texts in import_file(RECIPES[name]).tests().items()
        for ending, text in zip((".in", ".out"), texts, strict=True)
        if text is not None  # an interactive kata has no answers
    }


def main(names):
    if unknown := [name for name in names if name not in RECIPES]:
        sys.exit(f"{unknown[0]}: expected one of {', '.join(RECIPES)}")
    for path, content in generated(*names).items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content)


if __name__ == "__main__":
    main(sys.argv[1:])
