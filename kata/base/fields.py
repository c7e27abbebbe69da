"""Take typed values out of a TOML or JSON file, and name the line of a wrong one."""

import math
import re
import tomllib
from collections.abc import Collection
from pathlib import Path
from typing import Any, TypeVar, overload

from kata.base.errors import KataError
from kata.base.textfile import line_at, oddity, read_text

T = TypeVar("T")
D = TypeVar("D")
KINDS: dict[type, str] = {
    str: "text in quotes",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "a table",
}


class Fields:
    """One table of a file. It remembers which keys were asked for, to refuse the rest."""

    def __init__(self, values: object, path: Path, text: str) -> None:
        if not isinstance(values, dict):
            raise KataError(f"{path}: expected a table of keys, got {str(values)[:40]!r}")
        self.values: dict[str, Any] = values
        self.path, self.text = path, text
        self.known: list[str] = []

    def error(self, key: str, message: str) -> KataError:
        places = list(re.finditer(rf"(?<![\w.]){re.escape(key)}[\"']?\s*[=:\]]", self.text))
        line = f":{line_at(self.text, places[0].start())}" if len(places) == 1 else ""
        return KataError(f"{self.path}{line}: {key}: {message}")

    @overload
    def get(self, key: str, kind: type[T]) -> T: ...
    @overload
    def get(self, key: str, kind: type[T], default: D) -> T | D: ...
    def get(self, key: str, kind: type, default: object = ...) -> object:
        """The value of a key, which must be there unless it has a default."""
        self.known.append(key)
        value = self.values.get(key)
        if value is None:
            if default is ...:
                raise self.error(key, f"is missing; expected {KINDS[kind]}")
            return default
        if kind is float and type(value) is int and abs(value) < 1e300:
            return float(value)
        if type(value) is not kind or (isinstance(value, float) and not math.isfinite(value)):
            raise self.error(key, f"expected {KINDS[kind]}, got {repr(value)[:40]}")
        return value

    def positive(self, key: str, kind: type[T], default: D, most: float = math.inf) -> T | D:
        value = self.get(key, kind, default)
        if isinstance(value, int | float) and not 0 < value <= most:
            bound = f" and at most {most:,}" if most < math.inf else ""
            raise self.error(key, f"expected a number above 0{bound}, got {value}")
        return value

    def choice(self, key: str, choices: Collection[str], default: str | None) -> str:
        value = self.get(key, str) if default is None else self.get(key, str, default)
        for choice in choices:
            if choice.lower() == value.lower():
                return choice
        raise self.error(key, f"expected one of {', '.join(choices)}, got {value!r}")

    def words(self, key: str) -> tuple[str, ...]:
        values: list[Any] = self.get(key, list, [])
        if not all(isinstance(value, str) for value in values):
            raise self.error(key, "expected a list of texts in quotes")
        return tuple(values)

    def table(self, key: str) -> "Fields":
        return Fields(self.get(key, dict, {}), self.path, self.text)

    def tables(self, key: str) -> list["Fields"]:
        return [Fields(values, self.path, self.text) for values in self.get(key, list, ())]

    def refuse_the_rest(self) -> None:
        for key in self.values:
            if key not in self.known:
                raise self.error(key, f"unknown key; expected one of {', '.join(self.known)}")

    def require_format(self, newest: int, *, optional: bool = False) -> None:
        version = self.get("format", int, newest) if optional else self.get("format", int)
        if not 1 <= version <= newest:
            advice = "it needs a newer kata" if version > newest else "no such format exists"
            raise self.error("format", f"expected {newest}, got {version}; {advice}")


def syntax_error(path: Path, text: str, line: int, message: str) -> KataError:
    odd = oddity(text.split("\n")[line - 1])
    return KataError(f"{path}:{line}: {message}" + (f"; the line holds {odd}" if odd else ""))


def read_toml(path: Path) -> Fields:
    text = read_text(path)
    try:
        return Fields(tomllib.loads(text), path, text)
    except (ValueError, RecursionError) as error:
        place = re.search(r"\(at line (\d+)", str(error))
        line = int(place[1]) if place else line_at(text, len(text.rstrip()))
        message = str(error).split(" (at ")[0]
        raise syntax_error(path, text, line, f"expected TOML: {message}") from None


def parse_json(path: Path, text: str) -> Fields:
    import json  # most runs read none

    try:
        values = json.loads(text)
        json.dumps(values, ensure_ascii=False).encode(errors="surrogateescape")  # no half pairs
    except json.JSONDecodeError as error:
        raise syntax_error(path, text, error.lineno, f"expected JSON: {error.msg}") from None
    except (ValueError, RecursionError) as error:
        raise KataError(f"{path}: expected JSON: {error}") from None
    return Fields(values, path, text)


def read_json(path: Path) -> Fields:
    return parse_json(path, read_text(path))
