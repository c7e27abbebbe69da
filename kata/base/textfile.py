"""Read text files the way people save them."""

import codecs
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from kata.base.errors import KataError

MIB = 2**20
LARGEST_TEST = 256 * MIB  # streamed
LARGEST_DOCUMENT = 32 * MIB  # read whole: settings, vectors, statements

# A byte that is not UTF-8 is kept as one of these, so that it can be shown and written back.
STRAY_BYTE = re.compile("[\udc80-\udcff]")
# UTF-32 comes first, because its mark starts with that of UTF-16.
WIDE_ENCODINGS = {
    "utf-32": (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE),
    "utf-16": (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE),
}


def decode(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def encode(text: str) -> bytes:
    return text.encode(errors="surrogateescape")


def too_large(path: Path, limit: int) -> KataError:
    return KataError(f"{path}: expected a file of at most {limit // MIB} MiB")


@contextmanager
def open_text(path: Path, limit: int = LARGEST_TEST) -> Iterator[TextIO]:
    """Open a file so that it reads without a BOM, and with \\n for every kind of line end."""
    with open(path, "rb") as raw:
        if path.stat().st_size > limit:
            raise too_large(path, limit)
        start = raw.peek()
        wide = next((name for name, bom in WIDE_ENCODINGS.items() if start.startswith(bom)), None)
        if not wide and b"\0" in start:
            raise KataError(f"{path}: holds NUL bytes (UTF-16 with no BOM?); expected UTF-8 text")
        try:
            yield io.TextIOWrapper(raw, wide or "utf-8-sig", None if wide else "surrogateescape")
        except UnicodeDecodeError:
            raise KataError(f"{path}: starts as {wide} but is damaged; save it as UTF-8") from None


def read_text(path: Path, *, strict: bool = True) -> str:
    with open_text(path, LARGEST_DOCUMENT) as file:
        text = file.read(LARGEST_DOCUMENT + 1)  # a pipe has no size to ask for
    if len(text) > LARGEST_DOCUMENT:
        raise too_large(path, LARGEST_DOCUMENT)
    return in_utf8(path, text) if strict else text


def in_utf8(path: Path, text: str) -> str:
    if stray := STRAY_BYTE.search(text):
        line = line_at(text, stray.start())
        raise KataError(f"{path}:{line}: not UTF-8 (Shift_JIS or Latin-1?); save it as UTF-8")
    return text


def line_at(text: str, offset: int) -> int:
    return text.count("\n", 0, offset) + 1


def oddity(text: str) -> str | None:
    """Name the first character that looks like a space, or like nothing, and is neither."""
    odd = re.search(f"[\u3000\u00a0\u200b\ufeff]|{STRAY_BYTE.pattern}", text)
    names = {
        "\u3000": "a full-width space (U+3000)",
        "\u00a0": "a no-break space (U+00A0)",
        "\u200b": "a zero-width space (U+200B)",
        "\ufeff": "a stray BOM (U+FEFF)",
    }
    return names.get(odd[0], "bytes that are not UTF-8") if odd else None


def chunks(path: Path) -> Iterator[bytes]:
    with open(path, "rb") as file:
        while chunk := file.read(MIB // 4):
            yield chunk


def head(path: Path, size: int = 4096) -> str:
    with open(path, "rb") as file:
        return decode(file.read(size))


def tail(path: Path, size: int = 4096) -> str:
    with open(path, "rb") as file:
        file.seek(max(0, path.stat().st_size - size))
        return decode(file.read())


def ended(text: str) -> str:
    return text if text.endswith("\n") else text + "\n"


def whole_text(path: Path) -> str:
    return decode(path.read_bytes()).removesuffix("\n")
