"""In Python `[name]` is also a pattern that binds the name, as in `[name], b = [1], 2`."""

import ast
import warnings
from itertools import product

from kyopro.languages.python.source import PythonSource

# With one of these before it and one after it, any logical line can be parsed by itself.
_BEFORE = ("", "if x: pass\n", "try: pass\n", "match x:\n ")
_AFTER = ("", "\n  pass")


def is_bound_by_pattern(source: PythonSource, name: str) -> bool:
    for statement in source.statements_with(name):
        if len(statement.tokens) > 3 and not {"=", "for", "as", "case"}.isdisjoint(statement.tokens):
            tree = _parsed("".join(source.lines[statement.first_line : statement.last_line + 1]).strip())
            if tree and any(_binds(node, name) for node in ast.walk(tree)):
                return True
    return False


def _parsed(text: str) -> ast.Module | None:
    for before, after in product(_BEFORE, _AFTER):
        try:
            with warnings.catch_warnings(action="ignore"):
                return ast.parse(before + text + after)
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
    return None


def _binds(node: ast.AST, name: str) -> bool:
    match node:
        case ast.List(elts=[ast.Name(id=bound)], ctx=ast.Store()) | ast.MatchSequence([ast.MatchAs(name=bound)]):
            return bound == name
    return False
