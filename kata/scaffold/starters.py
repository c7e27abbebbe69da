"""The file that a solution starts from: the problem's, the user's template, or ours."""

import os
import re
import time
from pathlib import Path

from kata.base.errors import KataError
from kata.build.languages import Language, config_folder, read_languages, user_table
from kata.problem.settings import Settings

TEMPLATES = Path(__file__).resolve().with_name("templates")
# For a problem with named files: the line of our templates that opens main, and what follows it.
REDIRECTS = {
    ".py": ("def main() -> None:\n", "sys.stdin = open({})", 'sys.stdout = open({}, "w")'),
    ".cpp": (
        "int main() {\n",
        'if (!std::freopen({}, "r", stdin)) return 1;',
        'if (!std::freopen({}, "w", stdout)) return 1;',
    ),
}


def own_template(ending: str) -> Path:
    """Where the user keeps one, if at all."""
    return config_folder() / f"template{ending}"


def starter(settings: Settings, ending: str, folder: Path | None = None) -> Path:
    """The problem's own starter file, the user's template, or one that suits the kind of input."""
    if folder and (own := folder / "starters" / f"solution{ending}").is_file():
        return own
    if os.path.lexists(own := own_template(ending)):
        return own
    if settings.interactive or settings.interactor:
        return TEMPLATES / f"dialogue{ending}"
    return TEMPLATES / (("lines" if settings.one_query_per_line else "whole") + ending)


def starter_source(
    settings: Settings, ending: str, folder: Path | None = None, url: str = ""
) -> bytes:
    """The starter's text. One of ours is made to open the files that the problem names."""
    path = starter(settings, ending, folder)
    if path == own_template(ending):
        return filled_in(path.read_bytes(), title=settings.title, url=url, date=time.strftime("%F"))
    if path.parent != TEMPLATES:
        return path.read_bytes()
    main, *redirects = REDIRECTS[ending]
    names = (settings.input_file, settings.output_file)
    lines = [
        f"    {redirect.format(quoted(name))}\n"
        for redirect, name in zip(redirects, names, strict=True)
        if name
    ]
    source = path.read_text().replace(main, main + "".join(lines))
    if lines:
        source = source.replace("#include", "#include <cstdio>\n#include", 1)
    return source.encode(errors="replace")


def filled_in(template: bytes, **values: str) -> bytes:
    """A value cannot end the comment or the string that its $name$ stands in."""

    def value(name: re.Match[bytes]) -> bytes:
        text = "".join(c for c in values[name[1].decode()] if c.isprintable() and c not in '\\"')
        return text.replace("*/", "* /").replace("/*", "/ *").replace("'", "\u2019").encode()

    return re.sub(rb"\$(title|url|date)\$", value, template)


def quoted(name: str) -> str:
    """A string literal that Python and C++ read alike."""
    return '"' + "".join(f"\\{ord(c):03o}" if c < " " or c in '"\\' else c for c in name) + '"'


def starter_ending(asked: str) -> str:
    """The ending of the starter for a language, given by its name or by one of its endings."""

    def with_template(language: Language) -> list[str]:
        own = [ending for ending in language.endings if os.path.lexists(own_template(ending))]
        return own or [ending for ending in language.endings if ending in REDIRECTS]

    languages, word = read_languages(user_table()), asked.lower().lstrip(".")
    named = [each for each in languages if word == each.name or f".{word}" in each.endings]
    if not named:
        choices = ", ".join(sorted(each.name for each in languages if with_template(each)))
        raise KataError(f"--language {asked}: expected one of {choices}")
    if not (endings := with_template(named[0])):
        place = own_template(named[0].endings[0])
        raise KataError(f"--language {asked}: there is no template for it; save one as {place}")
    return endings[0]
