"""Print a kata's Markdown for reading in a terminal."""

import re
import textwrap

from kata.base.markdown import blocks, table_rows
from kata.report.terminal import (
    Row,
    heading,
    say,
    say_all,
    say_wrapped,
    table,
    visible_width,
    width,
)


def plain(text: str) -> str:
    text = re.sub(r"!\[.*?\]\(.*?\)", "", text)
    text = re.sub(r"\[([^]]*)\]\((https?:[^)]*)\)", r"\1 <\2>", text)
    text = re.sub(r"\[([^]]*)\]\([^)\s]*[./][^)\s]*\)", r"\1", text)
    return re.sub(r"\*\*(\S.*?)\*\*", r"\1", text)


def show_table(cells: list[list[str]]) -> None:
    """One that is too wide is told row by row."""
    names, *rows = (list(map(plain, row)) for row in cells)
    whole: list[Row] = [heading(*names), *rows]
    if visible_width(whole) <= width():
        table(whole)
        return
    room = max(map(len, names[1:]), default=0) + 4
    for first, *rest in rows:
        say(first, "bold")
        for name, cell in zip(names[1:], rest, strict=False):
            start = f"  {name}".ljust(room)
            say_all(
                textwrap.fill(
                    cell or "-", width(), initial_indent=start, subsequent_indent=" " * room
                )
            )


def show_markdown(text: str) -> None:
    previous = ""
    for lines in blocks(text):
        block = "\n".join(lines)
        if not plain(block).strip():
            continue
        if previous and not (previous.startswith("- ") and block.startswith("- ")):
            say()
        if block.startswith("```"):
            say_all("\n".join(lines[1:-1]), "  ")
        elif block.startswith("#"):
            say(block.lstrip("# "), "bold")
        elif rows := table_rows(lines):
            show_table(rows)
        else:
            say_wrapped(plain(" ".join(map(str.strip, lines))))
        previous = block
