"""Rebuild classics/README.md and its map: python3 -m tests.rebuild_catalogue

Drawing the map needs Graphviz.
"""

import os
import subprocess
from itertools import groupby
from pathlib import Path

from kata.course.catalogue import catalogue

FOLDER = Path(__file__).resolve().parent.parent / "classics"
LEVELS = {
    1: ("a first contest", "#d9f0d3"),
    2: ("the standard toolbox", "#fee8b0"),
    3: ("up to USACO Gold", "#f6cfd8"),
}
OPENING = """\
<!-- Made by: python3 -m tests.rebuild_catalogue -->

# The course

{count} katas, each solved several ways. Start with {first}, and let `kata next` lead from there.
A topic is a spoiler, and so is a kata's page below its statement: to solve one first, use
[`kata practice`](../docs/practice.md).

![What leads to what](map.svg)

An arrow leads from a kata to one that builds on it. Green is level 1, yellow 2 and red 3.
"""


def link(kata):
    return f"[{kata.name}]({os.path.relpath(kata.folder.resolve(), FOLDER)}/README.md)"


def page(katas):
    lines = [OPENING.format(count=len(katas), first=link(katas[0]))]
    for level, group in groupby(katas, lambda kata: kata.settings.level):
        lines += [
            f"## Level {level}: {LEVELS[level][0]}\n",
            "| kata | problem | topic | after |",
            "|---|---|---|---|",
        ]
        for kata in group:
            own = kata.settings
            lines.append(f"| {link(kata)} | {own.title} | {own.topic} | {', '.join(own.after)} |")
        lines.append("")
    lines += ["## By topic\n", "| topic | level 1 | level 2 | level 3 |", "|---|---|---|---|"]
    for topic in sorted({kata.settings.topic for kata in katas}):
        own = [kata for kata in katas if kata.settings.topic == topic]
        cells = (", ".join(link(k) for k in own if k.settings.level == level) for level in LEVELS)
        lines.append(f"| {topic} | {' | '.join(cells)} |")
    return "\n".join(lines) + "\n"


def graph(katas):
    lines = [
        "digraph course { rankdir=LR; nodesep=0.16; ranksep=0.36",
        'edge [color="#777777", arrowsize=0.6]',
        'node [shape=box, style="rounded,filled", color="#777777", height=0.3]',
        "node [fontname=Helvetica, fontsize=12]",
    ]
    for kata in katas:
        lines.append(f'{kata.name} [fillcolor="{LEVELS[kata.settings.level][1]}"]')
        lines += [f"{earlier} -> {kata.name}" for earlier in kata.settings.after]
    return "\n".join(lines) + "}"


if __name__ == "__main__":
    (FOLDER / "README.md").write_text(page(catalogue()), "utf-8")
    words = ["dot", "-Tsvg", "-o", FOLDER / "map.svg"]
    subprocess.run(words, input=graph(catalogue()), text=True, check=True)
