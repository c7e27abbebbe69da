"""Split the Markdown of a kata's README into its blocks."""

import re

BLOCK = re.compile(r"(?ms)^```.*?^```$|^#[^\n]*|(?:^[^\n]+\n?)+?(?=^$|^```|^- |\Z)")


def blocks(text: str) -> list[list[str]]:
    """The lines of each heading, paragraph, item of a list, table or fenced block."""
    return [block.strip("\n").split("\n") for block in BLOCK.findall(text)]


def table_rows(lines: list[str]) -> list[list[str]]:
    """The cells of a table, the heading first. Any other block has none."""
    if not (lines[0].startswith("|") and len(lines) > 2):
        return []
    rows = (re.split(r"(?<!\\)\|", line)[1:-1] for line in (lines[0], *lines[2:]))
    return [[cell.strip().replace("\\|", "|") for cell in row] or [""] for row in rows]
