"""Print a script that makes a shell complete kata's commands, flags and kata names."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from types import ModuleType
from typing import Any

from kata.base.errors import KataError
from kata.base.install import BUNDLED
from kata.load.folders import katas_in


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("shell", choices=("bash", "zsh", "fish"), type=str.lower)


def library() -> ModuleType:
    try:
        import argcomplete
    except ImportError:
        install = "python3 -m pip install argcomplete"
        raise KataError(f"completion needs argcomplete; get it with `{install}`") from None
    return argcomplete


def suggest(prefix: str, action: Any, **more: object) -> Iterator[str]:
    if action.metavar == "PROBLEM":
        yield from katas_in(BUNDLED)
    yield from library().completers.FilesCompleter()(prefix, **more)


def complete(parser: ArgumentParser) -> None:
    """Answer the shell, which has started us for that, and exit."""
    library().autocomplete(parser, always_complete_options=False, default_completer=suggest)


def run(args: Namespace) -> int:
    print(library().shellcode(["kata"], shell=args.shell))
    return 0
