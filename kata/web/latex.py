"""Make a statement's LaTeX readable as HTML: its sections, lists, tables and formulas."""

import re
from collections.abc import Iterable
from html import escape
from typing import Any

from pylatexenc import latexwalker as nodes
from pylatexenc.latex2text import LatexNodes2Text
from pylatexenc.macrospec import EnvironmentSpec, MacroSpec

TAGS = {
    **dict.fromkeys(("section", "subsection"), "h2"),
    **dict.fromkeys(("subsubsection", "paragraph"), "h3"),
    **dict.fromkeys(("emph", "textit", "caption"), "em"),
    **dict.fromkeys(("textbf", "mathbf"), "strong"),
    **dict.fromkeys(("texttt", "mathtt", "t"), "code"),
    **dict.fromkeys(("text", "textrm", "mathrm", "mathit", "operatorname", "mbox"), "span"),
}
# Polygon's sections are macros.
HEADINGS = {"InputFile": "Input", "OutputFile": "Output", "Note": "Note", "Scoring": "Scoring"}
HEADINGS["Interaction"] = "Interaction"
BLOCKS = {"itemize": "ul", "description": "ul", "enumerate": "ol", "quote": "blockquote"}
SKIPPED = ("problemname", "label", "vspace", "hspace", "exmp", "exmpfile", "Example", "Examples")
ARGUMENTS = {"problemname": "{", "illustration": "{{{", "exmp": "{{", "exmpfile": "{{"}
ARGUMENTS |= dict.fromkeys(("caption", "t", "mathtt", "operatorname", "pmod"), "{")
SYMBOLS = {"le": "≤", "ge": "≥", "ne": "≠", "lt": "&lt;", "gt": "&gt;", "bmod": " mod "}
CONTEXT = nodes.get_default_latex_context_db()
CONTEXT.add_context_category(
    "statements",
    macros=[MacroSpec(*each) for each in ARGUMENTS.items()],
    environments=[EnvironmentSpec("problem", "{{{{{"), EnvironmentSpec("wrapfigure", "[{{")],
    prepend=True,
)
AS_TEXT = LatexNodes2Text()


def parsed(text: str) -> list[Any]:
    return list(nodes.LatexWalker(text, CONTEXT).get_latex_nodes()[0])


def from_latex(text: str) -> str:
    return f"<p>{joined(parsed(text), False)}"


def formula(text: str) -> str:
    return joined(parsed(f"${text}$"), False)


def joined(parts: Iterable[Any], in_math: bool) -> str:
    """In a formula, ^ and _ take the next character, or the next part if none follows."""
    out, script = [], ""
    for part in filter(None, parts):
        text = rendered(part, in_math)
        if script:
            text, script = f"<{script}>{text}</{script}>", ""
        if in_math and isinstance(part, nodes.LatexCharsNode):
            text = re.sub(
                r"\^\s*(\w)", r"<sup>\1</sup>", re.sub(r"_\s*(\w)", r"<sub>\1</sub>", text)
            )
            if ending := re.search(r"([_^])\s*$", text):
                text, script = text[: ending.start()], "sub" if ending[1] == "_" else "sup"
        out.append(text)
    return "".join(out)


def rendered(node: Any, in_math: bool) -> str:
    if isinstance(node, nodes.LatexCharsNode):
        return re.sub(r"\n\s*\n", "<p>", escape(node.chars))
    if isinstance(node, nodes.LatexCommentNode):
        return "<p>" if node.comment_post_space.count("\n") > 1 else ""
    if isinstance(node, nodes.LatexGroupNode):
        return joined(node.nodelist, in_math)
    if isinstance(node, nodes.LatexMathNode):
        text = f"<var>{joined(node.nodelist, True)}</var>"
        return f"<blockquote>{text}</blockquote>" if node.displaytype == "display" else text
    if isinstance(node, nodes.LatexEnvironmentNode):
        return environment(node, in_math)
    if isinstance(node, nodes.LatexMacroNode):
        return macro(node, in_math)
    return "\0" if node.specials_chars == "&" else escape(str(AS_TEXT.node_to_text(node)))


def environment(node: Any, in_math: bool) -> str:
    name = node.environmentname.rstrip("*")
    if name == "verbatim":
        return f"<pre>{escape(node.nodeargd.verbatim_text)}</pre>"
    is_math = name in ("equation", "align", "eqnarray", "gather")
    text = joined(node.nodelist, in_math or is_math)
    if name in ("tabular", "array", "cases", "pmatrix", "bmatrix", "matrix"):
        rows = (row.replace("\0", "<td>") for row in text.split("<br>") if row.strip())
        return f"<table>{''.join(f'<tr><td>{row}' for row in rows)}</table>"
    tag = "blockquote" if is_math else BLOCKS.get(name, "div")
    return f"<{tag}>{text}</{tag}>".replace("\0", " ")


def macro(node: Any, in_math: bool) -> str:
    name, given = node.macroname, [each for each in getattr(node.nodeargd, "argnlist", ()) if each]
    texts, space = [rendered(each, in_math) for each in given], " " * bool(node.macro_post_space)
    if name in TAGS and texts:
        return f"<{TAGS[name]}>{texts[-1]}</{TAGS[name]}>" + "<p>" * TAGS[name].startswith("h")
    if name in HEADINGS:
        return f"<h2>{HEADINGS[name]}</h2><p>"
    if name in ("includegraphics", "illustration") and given:
        file = given[1 if name == "illustration" and given[1:] else -1].latex_verbatim()
        return f'<img src="{escape(file.strip("{} "))}" alt="a figure">'
    if name in ("frac", "binom") and len(texts) == 2:
        top, bottom = (text if text.isalnum() else f"({text})" for text in texts)
        return f"{top}/{bottom}" if name == "frac" else f"C({texts[0]}, {texts[1]})"
    if name in ("sqrt", "pmod") and texts:
        return f"√({texts[-1]})" if name == "sqrt" else f" (mod {texts[-1]})"
    if name == "verb":
        return f"<code>{escape(node.nodeargd.verbatim_text)}</code>"
    if name in ("item", "\\"):
        return f"<li>{''.join(texts)}" if name == "item" else "<br>"
    if name in (*SKIPPED, "hline", "left", "right", "centering", "noindent", "medskip", "bigskip"):
        return ""
    text = SYMBOLS.get(name) or escape(AS_TEXT.node_to_text(node)) or "".join(texts)
    return (text or name * in_math) + space  # an unknown one in a formula, such as \lcm, is a word
