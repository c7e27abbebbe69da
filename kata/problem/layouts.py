"""How other tools name a test's input and its answer."""

import re
from pathlib import Path

# The layouts of other tools: how an input's path ends, how its answer's does, and what {} may be.
LAYOUTS = (
    ("in{}.txt", "ans{}.txt", "[0-9]+"),  # cf-tool
    ("in_{}.txt", "out_{}.txt", "[0-9]+"),  # atcoder-tools
    ("input{}.txt", "output{}.txt", "[0-9]+"),  # as people number them
    ("in/{}.in", "out/{}.out", "[^/]+"),  # Library Checker
    ("in/{}.txt", "out/{}.txt", "[^/]+"),  # AtCoder's archives
    ("tests/{}", "tests/{}.a", "[0-9]+"),  # Polygon
)


def answer_by_layout(input: Path) -> Path | None:
    """Where another tool would look for the answer to this input."""
    for own, answer, name in LAYOUTS:
        if found := ending_of(own, name).search(f"/{input.as_posix()}"):
            return input.parents[own.count("/")] / answer.format(found[1])
    return None


def ending_of(form: str, name: str) -> re.Pattern[str]:
    before, after = map(re.escape, form.split("{}"))
    return re.compile(f"/{before}({name}){after}$", re.IGNORECASE)
