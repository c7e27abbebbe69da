"""The table of languages, with the user's changes laid over it."""

import os
import re
import shlex
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from kata.base.fields import Fields, read_toml
from kata.base.files import files_in

PLACEHOLDER = re.compile(r"\{(\w+)\}")
PLACEHOLDERS = (
    "source copy binary folder class python standard"
    " memory_mib heap_mib start_mib young_mib stack_kib stack_bytes"
)


@dataclass(frozen=True)
class Language:
    name: str
    endings: tuple[str, ...] = ()
    run: tuple[str, ...] = ()
    build: tuple[str, ...] = ()
    debug: tuple[str, ...] = ()
    flags: tuple[str, ...] = ()
    compiled: bool = False  # it is held to a problem's compiled_time_limit

    def compiler(self, debug: bool) -> tuple[str, ...]:
        """The build command, with the flags last, or else just before a closing file name."""
        words = self.debug if debug and self.debug else self.build
        if words[-1:] in (("{source}",), ("{copy}",)):
            return (*words[:-1], *self.flags, words[-1])
        return words + self.flags

    def adjusted(self, flags: Sequence[str], local: bool) -> "Language":
        def renamed(words: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(word.replace("ONLINE_JUDGE", "LOCAL") if local else word for word in words)

        build, debug, run, own = map(renamed, (self.build, self.debug, self.run, self.flags))
        more = tuple(flags) if build else ()
        return replace(self, build=build, debug=debug, run=run, flags=own + more)


def config_folder() -> Path:
    return Path(os.environ.get("XDG_CONFIG_HOME") or os.path.expanduser("~/.config"), "kata")


def user_table() -> Path | None:
    if named := os.environ.get("KATA_LANGUAGES"):
        return Path(named)
    path = config_folder() / "languages.toml"
    return path if os.path.exists(path) else None


@cache
def read_languages(changes: Path | None) -> list[Language]:
    languages: dict[str, Language] = {}
    for path in filter(None, (Path(__file__).with_name("languages.toml"), changes)):
        table = read_toml(path)
        for name in table.values:
            fields, old = table.table(name), languages.pop(name.lower(), Language(name.lower()))
            new = languages[old.name] = Language(
                old.name,
                tuple("." + ending.lstrip(".") for ending in fields.words("endings"))
                or old.endings,
                read_command(fields, "run", old.run),
                read_command(fields, "build", old.build),
                read_command(fields, "debug", old.debug),
                read_command(fields, "flags", old.flags),
                fields.get("compiled", bool, old.compiled),
            )
            fields.refuse_the_rest()
            if not (new.endings and new.run):
                known = ", ".join(list(languages)[:-1])
                raise table.error(name, f"expected endings and run, or one of {known}")
            if new.flags and not new.build:
                raise fields.error("flags", f"are for a build command, and {new.name} has none")
    return list(reversed(languages.values()))  # the user's come first


def read_command(fields: Fields, key: str, default: tuple[str, ...]) -> tuple[str, ...]:
    command = fields.get(key, str, None)
    if command is None:
        return default
    for name in PLACEHOLDER.findall(command):
        if name not in PLACEHOLDERS.split():
            raise fields.error(key, f"unknown {{{name}}}; expected one of {PLACEHOLDERS}")
    try:
        return tuple(shlex.split(command.replace("\u3000", " ")))
    except ValueError as error:
        raise fields.error(key, str(error)) from None


def language_of(source: Path) -> Language | None:
    """A file's, by its ending. A folder's, if its sources are all in one language."""
    if os.path.isdir(source):
        found = {language_of(file) for file in files_in(source)} - {None}
        return found.pop() if len(found) == 1 else None
    languages = read_languages(user_table())
    endings = (source.suffix, source.suffix.lower())  # .C is C++, and .PY is Python
    return next((each for end in endings for each in languages if end in each.endings), None)
