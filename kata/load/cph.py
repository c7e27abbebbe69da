"""Find the tests that the editor extension cph keeps for a source, in .cph/NAME_HASH.prob."""

import re
from pathlib import Path


def saved_for(source: Path) -> Path | None:
    """The hash is of the source's path, so after a move there may be several. The newest counts."""
    name = re.compile(rf"\.?{re.escape(source.name)}_[0-9a-f]{{32}}\.prob")
    found = source.parent.glob(".cph/*.prob")
    own = (path for path in found if name.fullmatch(path.name))
    return max(own, key=lambda path: path.stat().st_mtime, default=None)
