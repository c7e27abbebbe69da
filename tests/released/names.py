"""List a release's public names: cd RELEASE && python3 PATH/names.py > COMMIT.txt"""

import ast
import importlib
import inspect
import sys
from pathlib import Path


def parameters(thing):
    """Their names in order, with ? after one that a call may leave out."""
    try:
        found = inspect.signature(thing).parameters.values()
    except (TypeError, ValueError):
        return []
    return [p.name + "?" * (p.default is not p.empty or "VAR" in p.kind.name) for p in found]


def defined(body, prefix=""):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield prefix + node.name
        if isinstance(node, ast.ClassDef):
            yield from defined(node.body, f"{node.name}.")
        if isinstance(node, ast.Assign | ast.AnnAssign) and not prefix:
            for target in getattr(node, "targets", None) or [node.target]:
                yield from (name.id for name in ast.walk(target) if isinstance(name, ast.Name))
            if ast.unparse(node).startswith("__all__ ="):
                yield from ast.literal_eval(node.value)
        if isinstance(node, ast.ImportFrom):  # `import x as x` offers it on purpose
            yield from (each.name for each in node.names if each.asname == each.name)
        if isinstance(node, ast.If) and not prefix:
            yield from defined(node.body)


def look_up(module, name):
    thing = importlib.import_module(module)
    for part in name.split("."):
        thing = getattr(thing, part)
    return thing


if __name__ == "__main__":
    sys.path.insert(0, ".")
    for path in sorted(Path("kata").rglob("*.py")):
        module = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
        for name in dict.fromkeys(defined(ast.parse(path.read_text()).body)):
            if not name.rpartition(".")[2].startswith("_"):
                thing = look_up(module, name)
                is_ours = getattr(thing, "__module__", "").startswith("kata")
                print(module, name, *parameters(thing) * is_ours)
