"""Keep every name of an earlier release importable from where it was.

table.py lists the names that have moved. members.py gives classes back the members and arguments
that they have lost. The other modules hold the code that only old callers need.
"""

import sys
from collections.abc import Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType


def old_names(module: str) -> dict[str, tuple[str, str]] | None:
    """For each name that has left the module, its module and name today."""
    from kata.released.table import MOVED

    if (homes := MOVED.get(module.removeprefix("kata."))) is None:
        return None
    return {
        entry.partition("=")[0]: (f"kata.{home}", entry.rpartition("=")[2])
        for home, entries in homes.items()
        for entry in entries.split()
    }


class Module(ModuleType):
    def __getattr__(self, name: str) -> object:
        moved = {} if name == "__path__" else old_names(self.__name__) or {}
        if name in moved:
            return getattr(import_module(moved[name][0]), moved[name][1])
        if name == "__all__" and moved:
            return [*moved, *(own for own in vars(self) if not own.startswith("_"))]
        raise AttributeError(f"module {self.__name__!r} has no attribute {name!r}")


class Loader(SourceFileLoader):
    """Without a path, it makes an empty module in a place that no longer exists."""

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return Module(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        from kata.released.members import RESTORERS

        if self.path:
            super().exec_module(module)
        if restore := RESTORERS.get(module.__name__):
            restore(module)


class Finder:
    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None
    ) -> ModuleSpec | None:
        if not name.startswith("kata.") or name.startswith("kata.released."):
            return None
        spec = PathFinder.find_spec(name, path)
        if spec and type(spec.loader) is SourceFileLoader:
            spec.loader = Loader(name, spec.loader.path)
        # A checkout may keep the folder of a package that is gone, with its __pycache__.
        elif not (spec and spec.loader) and old_names(name) is not None:
            spec = ModuleSpec(name, Loader(name, ""), is_package=True)
        return spec


def serve_old_places() -> None:
    sys.meta_path.insert(0, Finder())
