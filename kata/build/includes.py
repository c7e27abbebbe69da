"""Find the folders in which a compiler looks for the user's own headers."""

import os
import re
from pathlib import Path

from kata.build.compiler import SEARCH_PATHS
from kata.build.languages import language_of


def header_folders(source: Path) -> list[Path]:
    """Those that the user adds, by a flag or by a variable."""
    words = language.compiler(debug=False) if (language := language_of(source)) else ()
    named = re.findall(r"\0-(?:I|iquote|isystem)\0?([^\0]+)", "\0".join(words))
    named += (path for name in SEARCH_PATHS for path in os.environ.get(name, "").split(":"))
    return [Path(os.path.expanduser(os.path.expandvars(name))) for name in named if name]
