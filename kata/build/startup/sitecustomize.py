"""A solution's Python, of any make, runs this as it starts if this folder is on its PYTHONPATH.

It looks for a module in the standard library before looking beside the script. Under --watch, it
also lists the sources that the program opens, however it finds them.
"""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

HOME = os.path.dirname(os.__file__)
LIBRARY = [HOME, *(folder for folder in sys.path if folder.endswith(("lib-dynload", "lib_pypy")))]


class LibraryFirst:
    def find_spec(self, name: str, path: object, target: object = None) -> "ModuleSpec | None":
        return None if path else PathFinder.find_spec(name, LIBRARY)


sys.meta_path.insert(sys.meta_path.index(PathFinder), LibraryFirst())


def log_load(event: str, arguments: "tuple[object, ...]") -> None:
    if event == "open" and isinstance(path := arguments[0], str) and not path.startswith(HOME):
        folder, name = os.path.split(os.path.abspath(path))
        if os.path.basename(folder) == "__pycache__":  # tried before the source
            folder, name = os.path.dirname(folder), name.partition(".")[0] + ".py"
        if name.endswith(".py") and os.path.isfile(source := os.path.join(folder, name)):
            os.write(LOG, os.fsencode(source) + b"\0")


if "KATA_LOADED" in os.environ:
    LOG = os.open(os.environ["KATA_LOADED"], os.O_WRONLY | os.O_APPEND)
    sys.addaudithook(log_load)
