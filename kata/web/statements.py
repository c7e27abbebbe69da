"""Turn a statement in Markdown, HTML or LaTeX into HTML that runs nothing and fetches nothing."""

import html
import re
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote, unquote

import nh3
from markdown_it import MarkdownIt
from markupsafe import Markup
from mdit_py_plugins.dollarmath import dollarmath_plugin

from kata.base.textfile import encode, read_text
from kata.web.latex import formula, from_latex

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
ATTRIBUTES = {
    "a": {"href"},
    "img": {"src", "alt"},
    "ol": {"start"},
    "td": {"colspan", "rowspan", "style"},
    "th": {"colspan", "rowspan", "style"},
}
MARKDOWN = MarkdownIt("js-default").use(  # which takes HTML for text
    dollarmath_plugin, allow_space=False, allow_digits=False, renderer=lambda tex, _: formula(tex)
)
# Code Jam's pages show their samples in a layout that needs their own styles. We show them below.
OWN_SAMPLES = r'(?s)<div class="problem-io-wrapper.*?(?=<h3>(?!\s*(Additional )?Sample)|\Z)'


def cleaned(text: str, links: Mapping[str, str]) -> Markup:
    """`links` gives the address of each file that the text may name. Other addresses go, except
    those of links to the web, which a reader must click."""

    def checked(tag: str, attribute: str, value: str) -> str | None:
        if attribute not in ("src", "href"):
            return value
        name = unquote(value).removeprefix("./")
        stems = (links.get(name + ending) for ending in ("", *PICTURES))  # LaTeX leaves it out
        is_foreign = re.match("https?://" if tag == "a" else "data:image/", value)
        return value if is_foreign else next(filter(None, stems), None)

    return Markup(
        nh3.clean(
            encode(text).decode(errors="replace"),
            attributes=ATTRIBUTES,
            clean_content_tags={"script", "style", "title"},
            attribute_filter=checked,
            url_schemes={"http", "https", "data"},
            filter_style_properties={"text-align"},
        )
    )


def from_markdown(text: str, links: Mapping[str, str]) -> Markup:
    return cleaned(MARKDOWN.render(text), links)


def from_html(text: str, links: Mapping[str, str]) -> Markup:
    """Formulas that were left for MathJax are made readable."""
    text = re.sub(r"(?s)<h3>\s*Sample\s*</h3>\s*(?=<div class=.problem-io)", "", text)
    text = re.sub(OWN_SAMPLES, "", text)
    between = r"(\${3,4})([^$<>]+)\1|\\\(([^<>]+?)\\\)|\\\[([^<>]+?)\\\]"
    readable = re.sub(between, lambda m: formula(html.unescape(m[2] or m[3] or m[4])), text)
    return cleaned(readable, links)


def statement_of(workspace: Path, files: Mapping[str, Path], url: str) -> tuple[Markup, str | None]:
    """The statement, and the name of its PDF if it has one. The page has the title."""
    given = {Path(name).name: name for name in files if name.startswith("statement/")}
    links = {short: url + quote(name) for short, name in given.items()}

    def best(*endings: str) -> str | None:
        names = (name for name in given if Path(name).suffix.lower() in endings)
        ranked = sorted(
            names, key=lambda n: (Path(n).stem != "problem.en", Path(n).stem != "problem")
        )
        return given[ranked[0]] if ranked else None

    def text_of(name: str) -> str:
        return read_text(files[name], strict=False)

    pdf = best(".pdf")
    if page := best(".html", ".htm"):
        return from_html(text_of(page), links), pdf
    if not best(".md") and (source := best(".tex")):
        is_statement = pdf and Path(pdf).name.startswith(("problem", "statement"))  # not a figure
        return (
            (Markup(), pdf) if is_statement else (cleaned(from_latex(text_of(source)), links), None)
        )
    if pdf and not best(".md"):
        return Markup(), pdf
    readme = read_text(workspace / "README.md", strict=False)
    return from_markdown(re.sub(r"\A\s*# .*", "", readme), links), pdf
