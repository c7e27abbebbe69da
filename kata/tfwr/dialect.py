"""Parse a player's file, and find the syntax that the game lacks."""

import ast
import re
import warnings
from collections.abc import Iterator
from pathlib import Path

from kata.base.textfile import STRAY_BYTE, oddity, read_text

LOOP = "write a for loop that fills a list, dict or set"
ARITHMETIC = "use and, or, or arithmetic such as // and %"
# What the game lacks, and a way to write it there.
LACKS: dict[type[ast.AST], tuple[str, str]] = {
    ast.BitXor: ("^", "write != between two bools"),
    ast.BitAnd: ("&", "write `and` for bools, and % 2 for & 1"),
    ast.BitOr: ("|", "write `or` for bools"),
    ast.Invert: ("~", "write `not` for a bool, and -n - 1 for a number"),
    ast.LShift: ("<<", "multiply by a power of 2"),
    ast.RShift: (">>", "divide by a power of 2, with //"),
    ast.MatMult: ("@", ARITHMETIC),
    ast.Is: ("`is`", "write =="),
    ast.IsNot: ("`is not`", "write !="),
    ast.IfExp: ("conditional expression", "write if and else, or (no, yes)[condition]"),
    ast.Lambda: ("lambda", "write a def"),
    **dict.fromkeys((ast.ListComp, ast.SetComp), ("comprehension", LOOP)),
    **dict.fromkeys((ast.DictComp, ast.GeneratorExp), ("comprehension", LOOP)),
    ast.ClassDef: ("class", "keep the state in a dict"),
    ast.Try: ("try", "test with if beforehand"),
    ast.Raise: ("raise", "return a value that says what went wrong"),
    ast.Assert: ("assert", "write an if"),
    **dict.fromkeys((ast.JoinedStr, ast.FormattedValue), ("f-string", "join the parts with +")),
    ast.keyword: ("keyword argument", "pass the arguments in order"),
    ast.Starred: ("* unpacking", "name each item, or pass the tuple itself"),
    ast.NamedExpr: (":=", "assign on a line of its own"),
    ast.Nonlocal: ("nonlocal", "keep the value in a list, or use global"),
    ast.Delete: ("del", "call pop or remove"),
    ast.Match: ("match", "write if and elif"),
    **dict.fromkeys((ast.Yield, ast.YieldFrom), ("yield", "return a list")),
}
# Of the statements and expressions, it has these and no others.
HAS = (
    *(ast.FunctionDef, ast.Return, ast.Assign, ast.AugAssign, ast.AnnAssign, ast.For, ast.While),
    *(ast.If, ast.Import, ast.ImportFrom, ast.Global, ast.Expr, ast.Pass, ast.Break, ast.Continue),
    *(ast.BoolOp, ast.BinOp, ast.UnaryOp, ast.Compare, ast.Call, ast.Constant, ast.Attribute),
    *(ast.Subscript, ast.Slice, ast.Name, ast.List, ast.Tuple, ast.Dict, ast.Set),
)
# The game takes these, and Python does not: def f[T](x) before 3.12, and its keywords as names.
TYPE_PARAMETERS = r"(\bdef +\w+) *\[.*?\](?= *\()"
KEYWORD_AS_NAME = r"(?m)\b(with|lambda|raise|assert|class|try|del|yield)(?=[(),.\]]| *=|$)"
# Of the complaints of Python's compiler, those that the game makes too.
MISPLACED = r"outside|not properly in loop|assigned to before global|import \* only"


class DialectError(Exception):
    """Its arguments are the faults, each a line of the form file:line: what and how."""


def lacking(node: ast.AST) -> tuple[str, str] | None:
    match node:
        case ast.AugAssign(op=ast.Pow()):
            return "**=", "write x = x ** n"
        case ast.FunctionDef(args=args) if args.vararg or args.kwarg or args.kwonlyargs:
            return "*args or **kwargs", "take a list or a dict as one argument"
        case ast.FunctionDef(decorator_list=[_, *_]):
            return "decorator", "write f = decorator(f) after the def"
        case ast.For(orelse=[_, *_]) | ast.While(orelse=[_, *_]):
            return "else on a loop", "set a flag before the break"
        case ast.Dict(keys=keys) if None in keys:
            return "** unpacking", LOOP
        case ast.Constant(value=bytes() | complex()):
            return "literal of this kind", "use numbers, strings or tuples"
        case ast.Assign(targets=[ast.Subscript(slice=ast.Slice())]):
            return "assignment to a slice", "build a new list"
    if isinstance(node, ast.stmt | ast.expr) and not isinstance(node, HAS):
        return LACKS.get(type(node), (type(node).__name__.lower(), "use plain functions and loops"))
    return LACKS.get(type(node))


def faults(node: ast.AST, line: int = 1) -> Iterator[tuple[int, str, str]]:
    line = getattr(node, "lineno", line)
    if lack := lacking(node):
        yield line, *lack
    for name, value in ast.iter_fields(node):
        if name not in ("annotation", "returns"):  # never evaluated
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from faults(child, line)


def parse(path: Path) -> ast.Module:
    text = STRAY_BYTE.sub("?", read_text(path, strict=False))  # comments come in any encoding
    text = re.sub(KEYWORD_AS_NAME, r"\1_", re.sub(TYPE_PARAMETERS, r"\1", text))
    tree = None
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(text)
            if not (found := sorted(set(faults(tree)))):
                compile(tree, path, "exec")  # for its complaints; the result is never run
    except SyntaxError as error:
        if tree and not re.search(MISPLACED, error.msg):
            return tree
        odd = f"; the line holds {oddity(error.text or '')}" if oddity(error.text or "") else ""
        raise DialectError(f"{path}:{error.lineno or 1}: {error.msg}{odd}") from None
    except (ValueError, RecursionError, MemoryError) as error:
        raise DialectError(f"{path}:1: cannot be parsed: {error}") from None
    if found:
        raise DialectError(*(f"{path}:{n}: the game has no {it}; {how}" for n, it, how in found))
    return tree
