"""Turn a statement's Markdown into LaTeX."""

import re

from kata.base.markdown import blocks, table_rows

MATHS = dict(
    zip(
        "≤≥≠×·−±√→←↔⌈⌉⌊⌋∞≈⊕π∈²³<>|~",  # noqa: RUF001
        [
            r"\le",
            r"\ge",
            r"\ne",
            r"\times",
            r"\cdot",
            r"-",
            r"\pm",
            r"\surd",
            r"\to",
            r"\gets",
            r"\leftrightarrow",
            r"\lceil",
            r"\rceil",
            r"\lfloor",
            r"\rfloor",
            r"\infty",
            r"\approx",
            r"\oplus",
            r"\pi",
            r"\in",
            r"^2",
            r"^3",
            r"<",
            r">",
            r"|",
            r"\sim",
        ],
        strict=True,
    )
)
WORDS = {"\\": r"\textbackslash{}", "^": r"\^{}", "…": r"\ldots{}", "\u00a0": "~", '"': "''"}
WORDS |= {sign: "\\" + sign for sign in "#$%&_{}"} | {"[": "{[}", "]": "{]}"}
# Verbatim text has no maths, and its columns must stay.
DRAWN = str.maketrans("─│┌┐└┘├┤┬┴┼≤≥×·→←↑↓", "-|+++++++++<>x.><^v")
INLINE = re.compile(
    r"`(?P<code>[^`]+)`|\*\*(?P<bold>.+?)\*\*|(?<![\w*])\*(?P<italic>[^\s*][^*]*?)\*(?!\w)"
    r"|!\[[^]]*\]\([^)]*\)|\[(?P<link>[^]]+)\]\([^)\s]*[./][^)\s]*\)|\^(?P<power>-?\w+)|(?P<sign>.)"
)


def escaped(text: str) -> str:
    signs = (f"${MATHS[c]}$" if c in MATHS else WORDS.get(c, c) for c in text)
    return "".join(signs)


def inline(text: str) -> str:
    def written(found: re.Match[str]) -> str:
        if found["code"]:
            return rf"\texttt{{{escaped(found['code']).replace('-', '{-}')}}}"
        if found["bold"]:
            return rf"\textbf{{{inline(found['bold'])}}}"
        if found["italic"]:
            return rf"\emph{{{inline(found['italic'])}}}"
        if found["power"]:
            return rf"\textsuperscript{{{escaped(found['power'])}}}"
        return inline(found["link"]) if found["link"] else escaped(found["sign"] or "")

    # Two formulas in a row would open displayed maths.
    return re.sub(r"(?<!\\)\$\$", " ", INLINE.sub(written, text))


def block_in_latex(lines: list[str]) -> str:
    if lines[0].startswith("```"):
        drawn = "\n".join(lines[1:-1]).translate(DRAWN).replace(r"\end{verbatim", r"\end {verbatim")
        return f"\\begin{{verbatim}}\n{drawn}\n\\end{{verbatim}}"
    if lines[0].startswith("#"):
        return rf"\section*{{{inline(lines[0].lstrip('# '))}}}"
    if rows := table_rows(lines):
        body = "".join(" & ".join(map(inline, row)) + " \\\\\n" for row in rows)
        return f"\\begin{{tabular}}{{{'l' * max(map(len, rows))}}}\n{body}\\end{{tabular}}"
    text = " ".join(map(str.strip, lines))
    if text.startswith("- "):
        return rf"\begin{{itemize}}\item {inline(text[2:])}\end{{itemize}}"
    return inline(text)


def to_latex(title: str, markdown: str) -> str:
    """The judge shows its own time and memory limits, and gives no points, so ours are left out."""
    parts = blocks(re.sub(r"\A# .*", "", markdown))
    kept = (lines for lines in parts if not lines[0].startswith(("**Time**", "| subtask |")))
    return "\n\n".join((rf"\problemname{{{escaped(title)}}}", *map(block_in_latex, kept))) + "\n"
