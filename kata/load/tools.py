"""Find the functions in a problem's tools/."""

import os
import re
from collections.abc import Callable
from dataclasses import fields
from pathlib import Path
from typing import Any

from kata.base.errors import KataError
from kata.base.textfile import read_text
from kata.problem.settings import Tools
from kata.run.tools import Tool


def load_tools(folder: Path) -> Tools:
    """Find each tool in the file named after it, or else in whichever file defines it."""
    sources = {path: read_text(path, strict=False) for path in sorted(folder.glob("[!.]*.py"))}
    found = {}
    for name in (tool.name for tool in fields(Tools)):
        homes = [path for path in sources if path.stem == name] or [
            path for path, text in sources.items() if re.search(rf"(?m)^def {name}\(", text)
        ]
        if len(homes) > 1:
            raise KataError(f"{homes[0]} and {homes[1]} both define {name}(); expected one")
        if homes:
            found[name] = load_tool(homes[0], name)
    return Tools(**found)


def load_tool(path: Path, name: str) -> Callable[..., Any]:
    tool = Tool(path, name, os.getcwd())
    tool.require_import()
    return tool
