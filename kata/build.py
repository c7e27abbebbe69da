"""Build: turn a source file into a command that runs it."""

import os
import re
import shutil
import sys
import tempfile
import warnings
from dataclasses import dataclass
from pathlib import Path

from kata.errors import KataError
from kata.languages import PLACEHOLDER, language_of
from kata.run import Command, Runner
from kata.settings import Limits
from kata.textfile import encode, head, read_text

COMPILER_LIMITS = Limits(time_s=120, memory_mib=4096)


@dataclass(frozen=True)
class Rejected:
    """A source that does not compile."""

    words: str


def build(source: Path, runner: Runner, limits: Limits, debug: bool = False) -> Command | Rejected:
    """Build afresh, in the runner's scratch folder: there is no old binary to go stale."""
    language, whole = language_of(source), str(source.absolute())
    if not language:
        if not os.access(source, os.X_OK):
            raise KataError(f"{source}: expected the ending of a known language, or an executable")
        return Command((whole,))

    folder = Path(tempfile.mkdtemp(dir=runner.scratch))
    stack_mib = max(1, min(int(limits.memory_mib), 1024))  # the JVM takes no more
    places = {
        "source": whole,
        "binary": str(folder / "program"),
        "folder": str(folder),
        "python": sys.executable,  # a python3 on PATH may be a slow shim
        "memory_mib": str(max(16, int(limits.memory_mib))),
        "stack_kib": str(stack_mib * 2**10),
        "stack_bytes": str(stack_mib * 2**20),
    }
    compiler = language.debug if debug and language.debug else language.build
    if any("{copy}" in word for word in (*compiler, *language.run)):
        places["copy"] = str(plain_copy(source, folder))
    if compiler:
        command = fill_in(compiler, places, source)
        with runner.run(command, None, COMPILER_LIMITS, merge_stderr=True) as run:
            if run.failure:
                return Rejected(head(run.output, 16_384) or run.reason)
    elif "{python}" in language.run and (words := syntax_error(source)):
        return Rejected(words)
    if any("{class}" in word for word in language.run):
        if not (name := main_class(folder, Path(places.get("copy", whole)).stem)):
            return Rejected("no class has a method main(String[])")
        places["class"] = name
    return fill_in(language.run, places, source)


def fill_in(template: tuple[str, ...], places: dict[str, str], source: Path) -> Command:
    """Each word is filled in by itself, so a path stays one word whatever is in it."""
    words = [PLACEHOLDER.sub(lambda name: places.get(name[1], ""), word) for word in template]
    environment = {}
    while len(words) > 1 and re.match(r"\w+=", words[0]):
        name, _, environment[name] = words.pop(0).partition("=")
    if source.suffix.lower() == ".py" and shadows_the_library(source.parent):
        environment["PYTHONSAFEPATH"] = "1"
    if not (program := shutil.which(words[0])):
        raise KataError(f"{source}: needs {words[0]}, which is not installed or not on PATH")
    return Command((os.path.abspath(program), *words[1:]), environment)


def shadows_the_library(folder: Path) -> bool:
    """Beside a solution called bisect.py, `import bisect` must still mean Python's."""
    return any(path.stem in sys.stdlib_module_names for path in folder.glob("*.py"))


def syntax_error(source: Path) -> str | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(source.read_bytes(), source, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        import traceback

        return "".join(traceback.format_exception_only(error))
    return None


def plain_copy(source: Path, folder: Path) -> Path:
    """A copy under a name that javac and go accept: that of its public class, or else Main."""
    text = read_text(source, strict=False)
    name, depth = "Main", 0
    not_code = r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"""
    public = r"\bpublic\s+(?:\w+\s+)*?(?:class|interface|enum|record)\s+([\w$]+)"
    for token in re.finditer(rf"{not_code}|[{{}}]|{public}", text):
        depth += (token[0] == "{") - (token[0] == "}")
        if token[1] and depth == 0:
            name = token[1]
    copy = folder / (name + source.suffix.lower())
    copy.write_bytes(encode(text))
    return copy


def main_class(folder: Path, preferred: str) -> str | None:
    classes = sorted(folder.rglob("*.class"), key=lambda c: (c.stem != preferred, "$" in c.stem, c))
    for path in classes:
        constants = path.read_bytes()
        if b"\x00\x04main" in constants and b"([Ljava/lang/String;)V" in constants:
            return ".".join(path.relative_to(folder).with_suffix("").parts)
    return None
