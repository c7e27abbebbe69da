"""Turn a line of languages.toml, or an executable file, into a command."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from kata.base.errors import KataError
from kata.base.textfile import head
from kata.build.languages import PLACEHOLDER
from kata.build.python import python_environment
from kata.problem.limits import Limits
from kata.run.records import Command

# Tests are UTF-8 with a decimal point, whatever the user's own language is.
UTF_8 = {"LC_ALL": "C.UTF-8", "LANGUAGE": "", "PYTHONUTF8": "1", "PYTHONIOENCODING": ""}
HOME = re.compile(r"^(-\w+|[\w-]+=)?(?:~|\$HOME)(?=/)|^~$")
JVM_MIB = 44  # what Java holds beside its heap


class UnavailableError(KataError):
    """The language is unknown, or is not installed."""


def limit_places(limits: Limits) -> dict[str, str]:
    memory = max(16, int(limits.memory_mib))
    stack = max(1, min(int(limits.memory_mib), 1024))  # the JVM takes no more
    places = {
        "memory_mib": memory,
        "heap_mib": max(memory - JVM_MIB, memory // 2),
        "start_mib": memory // 4,
        "young_mib": max(2, memory // 16),  # small, so that one array can fill the rest
        "stack_kib": stack * 2**10,
        "stack_bytes": stack * 2**20,
    }
    return {name: str(value) for name, value in places.items()}


def spread(
    template: tuple[str, ...], name: str, files: Sequence[Path], places: dict[str, str]
) -> tuple[str, ...]:
    """Repeat the word {name} for each of the files, and add them to the places."""
    names = [name, *(f"{name}_{number}" for number in range(1, len(files)))]
    places.update(zip(names, map(str, files), strict=True))
    words = [f"{{{each}}}" for each in names]
    return tuple(new for word in template for new in (words if word == words[0] else [word]))


def fill_in(template: tuple[str, ...], places: dict[str, str], source: Path) -> Command:
    """Each word is filled in by itself, so a path stays one word whatever is in it."""
    places = {"HOME": os.path.expanduser("~"), **places}
    words = [
        PLACEHOLDER.sub(lambda name: places.get(name[1], ""), HOME.sub(r"\1{HOME}", word))
        for word in template
    ]
    own = {}
    while len(words) > 1 and re.match(r"\w+=", words[0]):
        name, _, own[name] = words.pop(0).partition("=")
    environment = {} if any(re.match("LANG$|LC_", name) for name in own) else UTF_8
    environment = environment | own
    if source.suffix.lower() in (".py", ".py3"):
        environment |= python_environment(source, own)
    if not (program := shutil.which(words[0])):
        raise UnavailableError(f"{source}: needs {words[0]}, which is not installed or not on PATH")
    return Command((os.path.abspath(program), *words[1:]), environment)


def executable(file: Path, shown: Path) -> Command:
    """The command for an executable file. One that cannot start is an error, not an RE."""
    start = head(file) if os.access(file, os.R_OK) else "\0"
    line = start.partition("\n")[0]
    is_script, is_binary = line.startswith("#!"), "\0" in start
    if not os.access(file, os.X_OK) or (file.suffix and "#!" not in line and not is_binary):
        if file.suffix.lower() == ".py2":
            raise UnavailableError(f"{shown}: Python 2 is not supported")
        raise UnavailableError(
            f"{shown}: expected the ending of a known language, or an executable"
        )
    if is_script:
        require_interpreter(line, shown)
    elif line.startswith("\ufeff#!"):
        raise KataError(f"{shown}:1: a BOM hides the #! line; save it without one")
    elif not is_binary or start.startswith(("MZ", "\udcff\udcfe", "\udcfe\udcff")):  # or UTF-16
        raise KataError(f"{shown}: cannot be started; expected a #! line, or a native binary")
    return Command((str(file.absolute()),), UTF_8, compiled=not is_script)


def require_interpreter(line: str, shown: Path) -> None:
    if "\r" in line:
        raise KataError(f"{shown}:1: the #! line ends in CRLF; save it with LF line ends")
    interpreter, *rest = line[2:].split() or [""]
    if not (os.path.isabs(interpreter) and shutil.which(interpreter)):
        kind = UnavailableError if "python2" in interpreter else KataError
        raise kind(f"{shown}:1: the #! line names {interpreter!r}, which cannot be run")
    by_name = os.path.basename(interpreter) == "env" and rest and re.fullmatch(r"\w[^=]*", rest[0])
    if by_name and not shutil.which(rest[0]):
        raise UnavailableError(f"{shown}: needs {rest[0]}, which is not installed or not on PATH")
