"""Print a label, and users' text beside it."""

import re

from kata.base.stderr import cut, escape
from kata.report.terminal import paint, width

LABEL = 12


def field(label: str, text: str | None, most: int = 6, from_end: bool = False) -> None:
    """A labelled block of users' text, cut to fit the screen."""
    lines = ["(the end: no more lines)"] if text is None else text.removesuffix("\n").split("\n")
    if len(lines) > most:
        lines = ["...", *lines[-most:]] if from_end else [*lines[:most], "..."]
    for line in lines:
        print(paint(f"  {label}".ljust(LABEL), "dim") + cut(line, width() - LABEL))
        label = ""


def whole_field(label: str, text: str) -> None:
    """A line that must not be cut, such as a command to paste."""
    print(paint(f"  {label}".ljust(LABEL), "dim") + escape(text))


def folded(text: str) -> list[str]:
    room, lines = width() - LABEL, map(escape, text.removesuffix("\n").split("\n"))
    pieces = rf".{{1,{room}}}$|.{{1,{room - 1}}} |.{{{room}}}"  # between words, where there are any
    return [piece for line in lines for piece in re.findall(pieces, line) or [""]]


def long_field(label: str, text: str, most: int, from_end: bool = False) -> None:
    """Long lines are folded, not cut."""
    field(label, "\n".join(folded(text)), most, from_end)
