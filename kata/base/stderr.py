"""Warnings and the progress bar, with users' text made safe for a terminal."""

import os
import sys
import time
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

is_bar_drawn = False


def escape(text: str) -> str:
    """Users' text with every invisible or controlling character spelt out."""

    def spell(character: str) -> str:
        if "\udc80" <= character <= "\udcff":  # a byte that was not UTF-8
            return f"\\x{ord(character) - 0xDC00:02x}"
        return character if character.isprintable() else ascii(character)[1:-1]

    return text if text.isprintable() else "".join(map(spell, text))


def columns(text: str) -> int:
    if text.isascii():
        return len(text)
    wide = sum(unicodedata.east_asian_width(character) in "WF" for character in text)
    return len(text) + wide - sum(bool(unicodedata.combining(character)) for character in text)


def cut(text: str, room: int) -> str:
    text = escape(text[: room * 2])
    if columns(text) <= room:
        return text
    while text and columns(text) > room - 3:
        text = text[:-1]
    return text + "..."


def warn(text: str) -> None:
    wipe_bar()
    print(f"kata: {escape(text)}", file=sys.stderr)


def wipe_bar() -> None:
    global is_bar_drawn
    if is_bar_drawn:
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)
    is_bar_drawn = False


@contextmanager
def progress_bar() -> Iterator[Callable[[float, str], None]]:
    """A function that redraws one line on stderr, if that is a terminal."""
    shown = sys.stderr.isatty() and os.environ.get("TERM") != "dumb"
    drawn_at = 0.0

    def draw(done: float, words: str) -> None:
        global is_bar_drawn
        nonlocal drawn_at
        if shown and time.monotonic() - drawn_at > 0.05:
            drawn_at, is_bar_drawn = time.monotonic(), True
            bar = "#" * int(20 * min(done, 1))
            line = cut(f"[{bar:.<20}] {words}", (os.get_terminal_size(2).columns or 80) - 1)
            print(f"\r{line}\x1b[K", end="", file=sys.stderr, flush=True)

    try:
        yield draw
    finally:
        wipe_bar()
