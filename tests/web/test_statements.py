"""A package's statement, in each of its forms."""

from pathlib import Path

import pytest

from kata.web.latex import formula
from kata.web.statements import statement_of
from tests.helpers import write


def shown(**texts):
    write("w/README.md", texts.get("problem_md", ""))
    names = {f"statement/{name.replace('_', '.')}": text for name, text in texts.items()}
    files = {name: write(f"w/{name}", text) for name, text in names.items()}
    return statement_of(Path("w"), files, "/f/")


@pytest.mark.parametrize(
    ("tex", "html"),
    [
        (r"1 \le n \leq 10^{18}", "1 ≤ n ≤ 10<sup>18</sup>"),
        (r"a_i < a_{i+1}^2", "a<sub>i</sub> &lt; a<sub>i+1</sub><sup>2</sup>"),
        (r"\frac{a+b}{2} \cdot \sqrt{n}", "(a+b)/2 · √(n)"),
        (r"\max(a, b) \bmod m", "max(a, b)  mod  m"),
    ],
)
def test_a_formula_is_readable(tex, html):
    assert formula(tex) == f"<var>{html}</var>"


def test_latex_keeps_its_sections_lists_and_figures():
    source = r"""\problemname{T} Is \emph{x} <b> 5\% more? % a note
        \section*{Input} \begin{itemize} \item one \item two \end{itemize}
        \includegraphics[width=1cm]{map} \input{/elsewhere}"""
    text, _ = shown(problem_tex=source, map_png="")
    for part in (
        "<em>x</em> &lt;b&gt; 5% more?",
        "<h2>Input</h2>",
        "<li>two",
        'src="/f/statement/map.png"',
    ):
        assert part in text
    assert "note" not in text and "problemname" not in text


def test_html_runs_nothing_and_fetches_nothing():
    source = """<link href="http://x.invalid/a.css"><script>no()</script><style>p {}</style>
        <p onclick="no()" style="background: url(//x.invalid)">At most $$$10^5$$$ &lt;i&gt;</p>
        <img src="//x.invalid/b.png"><img src="b.png"><iframe src="http://x.invalid"></iframe>"""
    text, _ = shown(problem_html=source, b_png="")
    assert "x.invalid" not in text and "no()" not in text and "p {}" not in text
    assert "10<sup>5</sup></var> &lt;i&gt;" in text and 'src="/f/statement/b.png"' in text


def test_a_pdf_is_preferred_to_latex_but_a_figure_is_no_statement():
    assert shown(problem_tex="Hi", problem_pdf="") == ("", "statement/problem.pdf")
    assert shown(problem_tex="Hi", figure_pdf="") == ("<p>Hi</p>", None)


def test_markdown_has_formulas_and_prices():
    text, _ = shown(problem_md="# T\n\n$n^2$ costs $5 or $6")
    assert "n<sup>2</sup>" in text and "$5 or $6" in text and "<h1>" not in text
