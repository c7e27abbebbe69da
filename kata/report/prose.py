"""Print a kata's Markdown for reading in a terminal."""

import re
import textwrap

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

BLOCKS = r"(?ms)^```.*?^```$|^#[^\n]*|(?:^[^\n]+\n?)+?(?=^$|^```|^- |\Z)"


def plain(text: str) -> str:
    text = re.sub(r"!\[.*?\]\(.*?\)", "", text)
    text = re.sub(r"\[([^]]*)\]\((https?:[^)]*)\)", r"\1 <\2>", text)
    text = re.sub(r"\[([^]]*)\]\([^)\s]*[./][^)\s]*\)", r"\1", text)
    return re.sub(r"\*\*(\S.*?)\*\*", r"\1", text).replace("\\|", "|")


def show_table(lines: list[str]) -> None:
    """One that is too wide is told row by row."""
    names, _, *rows = ([plain(c).strip() for c in re.split(r"(?<!\\)\|", x)[1:-1]] for x in lines)
    whole: list[Row] = [heading(*names), *rows]
    if visible_width(whole) <= width():
        table(whole)
        return
    room = max(map(len, names[1:]), default=0) + 4
    for first, *cells in rows:
        say(first, "bold")
        for name, cell in zip(names[1:], cells, strict=False):
            start = f"  {name}".ljust(room)
            say_all(
                textwrap.fill(
                    cell or "-", width(), initial_indent=start, subsequent_indent=" " * room
                )
            )


def show_markdown(text: str) -> None:
    previous = ""
    for block in re.findall(BLOCKS, text):
        lines = block.strip("\n").split("\n")
        if not plain(block).strip():
            continue
        if previous and not (previous.startswith("- ") and block.startswith("- ")):
            say()
        if block.startswith("```"):
            say_all("\n".join(lines[1:-1]), "  ")
        elif block.startswith("#"):
            say(block.lstrip("# "), "bold")
        elif block.startswith("|") and len(lines) > 2:
            show_table(lines)
        else:
            say_wrapped(plain(" ".join(map(str.strip, lines))))
        previous = block
