"""Read a solution's idea and its algorithm out of its source."""

import ast
import re
from dataclasses import dataclass
from pathlib import Path

from kata.base.files import files_in
from kata.base.textfile import read_text
from kata.build.languages import language_of

INPUT_OUTPUT = ("parse", "main")


@dataclass(frozen=True)
class Source:
    idea: str
    algorithm: tuple[str, ...]
    lines_of_code: int | None


def read_source(path: Path) -> Source:
    if path.is_dir():
        return read_folder(path)
    language = language_of(path)
    if not language:
        return Source("", ("(an executable)",), None)
    text = read_text(path, strict=False)
    if language.name == "python":
        try:
            return read_python(text)
        except (SyntaxError, ValueError, RecursionError):
            pass
    hashes = language.name in ("python", "ruby")
    comment = r"#.*" if hashes else r"//.*|/\*[\s\S]*?\*/"
    opening = re.match(rf"(?:#!.*)?\s*({comment})?", text)
    idea = ((opening and opening[1]) or "").strip("/*#! \t\n").split("\n")[0].strip()
    code = re.sub(rf"(?m)^[^\S\n]*(?:{comment})", "", text).split("\n")
    return Source(idea, tuple(text.strip("\n").split("\n")), sum(bool(x.strip()) for x in code))


def read_folder(folder: Path) -> Source:
    """All its sources, each under its name. The one called main comes first, and gives the idea."""
    files = sorted(
        filter(language_of, files_in(folder)), key=lambda f: "main" not in f.stem.lower()
    )
    sources = {file.relative_to(folder): read_source(file) for file in files}
    if not sources:
        return Source("", ("(no source in a known language)",), None)
    lines = [line for name, each in sources.items() for line in ("", f"{name}:", *each.algorithm)]
    idea = next((each.idea for each in sources.values() if each.idea), "")
    return Source(idea, tuple(lines[1:]), sum(each.lines_of_code or 0 for each in sources.values()))


def read_python(text: str) -> Source:
    """Leave out the docstring, the imports and, where there is a solve(), the input/output."""
    module = ast.parse(text)
    has_solve = any(isinstance(s, ast.FunctionDef) and s.name == "solve" for s in module.body)

    def is_plumbing(statement: ast.stmt) -> bool:
        if isinstance(statement, ast.FunctionDef):
            return has_solve and statement.name in INPUT_OUTPUT
        if isinstance(statement, ast.If):
            return has_solve and ast.unparse(statement.test) == "__name__ == '__main__'"
        return isinstance(statement, ast.Import | ast.ImportFrom) or is_docstring(statement)

    def is_docstring(node: ast.AST) -> bool:
        return isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)

    def span(node: ast.stmt) -> range:
        return range(node.lineno, (node.end_lineno or node.lineno) + 1)

    kept = {n for s in module.body if not is_plumbing(s) for n in span(s)}
    dropped = {n for s in module.body if is_plumbing(s) for n in span(s)} - kept
    prose = {
        n for s in ast.walk(module) if isinstance(s, ast.Expr) and is_docstring(s) for n in span(s)
    }
    lines = {n: line for n, line in enumerate(text.split("\n"), 1) if n not in dropped}
    code = [n for n in kept - prose if lines[n].strip() and not lines[n].lstrip().startswith("#")]
    algorithm = re.sub(r"\n{3,}", "\n\n", "\n".join(lines.values())).strip("\n")
    idea = (ast.get_docstring(module) or "").split("\n")[0]
    return Source(idea, tuple(algorithm.split("\n")), len(code))
