"""What a build depends on, for the compilers that can tell us. No other build is cached."""

import os
import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from kata.build.compiler import ask
from kata.build.languages import Language, read_languages
from kata.build.stamps import Inputs
from kata.run.records import Command
from kata.run.runner import Runner

C_COMPILER = re.compile(r"(.*-)?(gcc|g\+\+|cc|c\+\+|clang|clang\+\+)(-[\d.]+)?")
# Flags that bring in no file but a header. Each ends in a NUL, so that one can span two words.
C_FLAGS = re.compile(
    r"""(?x)((
        -([DUI]|isystem|iquote|idirafter|include)\0?[^\0]+ | -x\0c(\+\+)?
        | -(O|g|m|std=|pedantic)[\w+=.,-]* | -W[\w+=-]* | -Wl,(-z,stack-size=|-stack_size,)\w+
        | -f(?![\w-]*(profile|plugin|module|list|coverage))[\w+=,-]+
        | -(w|s|shared|ldl|lm|lstdc\+\+|pipe|l?pthread|static[\w+-]*)
    )\0)*"""
)
INCLUDE = re.compile(rb'include(?:_next)?[\s(]*(?:<([^<>\n\0]+)>|"([^"\n\0]+)")')
# A header named by a macro, a file read by the assembler, or the time of the build.
UNKNOWABLE = [
    re.compile(rb"\n[ \t]*#[ \t]*include(?:_next)?(?:[ \t]+\w|[ \t]*[/\\])"),
    re.compile(rb'__(?:has_include\s*\(\s*[^\s<"]|has_embed|DATE__|TIME__|TIMESTAMP__)'),
    re.compile(rb'\.inc(?:bin|lude)\s*\\"'),
]


@dataclass(frozen=True)
class Toolchain:
    identity: str  # changes with the compiler, and with where it looks for files
    inputs: Callable[[Sequence[Path]], Inputs | None]  # of these sources
    gnu_cpp_flags: tuple[str, ...] | None = None  # with which a header can be precompiled


def toolchain_of(
    command: Command, language: Language, files: Sequence[Path], folder: Path, runner: Runner
) -> Toolchain | None:
    named = {*map(str, files), "-o", str(folder / "program")}
    flags = tuple(word for word in command.words[1:] if word not in named)
    if language.name in ("c", "cpp"):
        return c_toolchain(command, flags, language.name == "cpp", runner)
    shipped = [ours.adjusted((), local) for ours in read_languages(None) for local in (False, True)]
    if not any((language.compiler(False), language.debug) == (o.build, o.debug) for o in shipped):
        return None
    if language.name == "rust":
        return rust_toolchain(command, flags, runner)
    if language.name == "java":
        return java_toolchain(command)
    if language.name in (
        "kotlin",
        "csharp",
    ):  # they read nothing but the sources that they are given
        compiler = os.path.realpath(command.words[0])
        return Toolchain(compiler, lambda _: Inputs([compiler]))
    return None


def c_toolchain(
    command: Command, flags: tuple[str, ...], is_cpp: bool, runner: Runner
) -> Toolchain | None:
    name = os.path.basename(command.words[0])
    if not (C_COMPILER.fullmatch(name) and C_FLAGS.fullmatch("\0".join((*flags, "")))):
        return None
    kind = "c++" if is_cpp or "++" in name or "c++" in flags else "c"
    # It answers with its version, its real flags, its parts and the folders that it searches.
    said = ask(command, runner, *flags, "-v", "-E", "-x", kind, os.devnull, "-o", os.devnull)
    if not said or not (search := re.search(r"(?s)search starts here:(.*)End of search", said)):
        return None
    here = working_folder(command)
    folders = [os.path.join(here, each) for each in re.findall(r"(?m)^ (.+)", search[1])]
    parts = re.findall(r'(?m)^ "?(/[^\s"]+)"? (?:-E|-cc1) ', said)
    parts += filter(None, map(shutil.which, (command.words[0], "as", "ld")))
    forced = re.findall(r"\0-include\0?([^\0]+)", "\0".join(("", *flags)))

    def inputs(files: Sequence[Path]) -> Inputs | None:
        rules = ask(command, runner, *flags, "-w", "-M", *map(str, files)) or ""
        read = {os.path.join(here, path) for path in prerequisites(rules)}
        if not read.issuperset(map(str, files)):
            return None
        sought = places_sought(read, folders, forced)
        return None if sought is None else Inputs({*read, *parts}, sought)

    is_gnu_cpp = "cc1plus" in said and not forced
    return Toolchain(said, inputs, flags if is_gnu_cpp else None)


def working_folder(command: Command) -> str:
    """The prefix for relative paths. Its dot keeps them apart from absolute paths to the file."""
    return os.path.join(command.folder or os.devnull, ".")


def places_sought(read: set[str], folders: list[str], forced: list[str]) -> set[str] | None:
    """Everywhere that an #include or a __has_include in these files could find a header."""
    names, places = set(forced), set()
    for path in read:
        text = Path(path).read_bytes()
        if any(pattern.search(b"\n" + text) for pattern in UNKNOWABLE):
            return None
        for angled, quoted in INCLUDE.findall(text):
            names.add(name := os.fsdecode(angled or quoted))
            if quoted:
                places.add(os.path.join(os.path.dirname(path), name))
    places |= {os.path.join(folder, name) for folder in folders for name in names}
    # Watch a missing folder in place of all the paths inside it: far fewer to check.
    missing = {folder for folder in {*map(os.path.dirname, places)} if not os.path.exists(folder)}
    places = {path for path in places if os.path.dirname(path) not in missing}
    return places | missing | {path + ".gch" for path in read}


def prerequisites(rules: str) -> list[str]:
    """The files that rules for make depend on."""
    words = re.findall(r"(?:\\ |\S)+", rules.replace("\\\n", " "))
    return [re.sub(r"\\([ #])|\$(\$)", r"\1\2", word) for word in words if not word.endswith(":")]


def rust_toolchain(command: Command, flags: tuple[str, ...], runner: Runner) -> Toolchain | None:
    def inputs(files: Sequence[Path]) -> Inputs | None:
        with runner.folder() as folder:
            listing = folder / "rules"
            ask(command, runner, *flags, "--emit=dep-info", "-o", str(listing), str(files[0]))
            rules = os.fsdecode(listing.read_bytes())
        read = prerequisites(rules)
        if "# env-dep:" in rules or str(files[0]) not in read:
            return None
        # A module is a.rs or a/mod.rs, and to have both is an error.
        rivals = [path.replace("/mod.rs", ".rs") for path in read]
        return Inputs(read, rivals + [path.removesuffix(".rs") + "/mod.rs" for path in read])

    version = ask(command, runner, "-vV")
    return Toolchain(version, inputs) if version else None


def java_toolchain(command: Command) -> Toolchain | None:
    """javac is given only copies of the sources, so the JDK is its only other input."""
    javac = Path(command.words[0]).resolve()
    library = javac.parent.parent / "lib" / "modules"  # which a shim does not have
    if not library.exists() or os.environ.get("JDK_JAVAC_OPTIONS"):
        return None
    return Toolchain(str(javac), lambda _: Inputs([str(javac), str(library)]))
