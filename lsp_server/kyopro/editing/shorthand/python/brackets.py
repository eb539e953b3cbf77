"""Telling a marker such as `[kmp]` or `[rand]` from a list, a subscript or a pattern."""

import ast
import builtins
import warnings
from functools import lru_cache
from itertools import product
from keyword import iskeyword

from kyopro.editing.shorthand.expansion import Marker
from kyopro.languages.python.source import PythonSource
from kyopro.library.document import Document

# With one of these before it and one after it, any logical line can be parsed by itself.
_BEFORE = ("", "if x: pass\n", "try: pass\n", "match x:\n ")
_AFTER = ("", "\n  pass")


def is_entry_marker(document: Document, marker: Marker, rest: tuple[str, ...]) -> bool:
    """`[x]` is a list, and no marker, wherever x has a value."""
    source, line = document.python, marker.start.line
    if rest or not source.lexed[line].starts_statement:
        return False
    first = source.lexed[line].tokens[1]
    if first.isdigit() or first == "." or _is_bound_by_pattern(source, first):
        return False
    if document.catalogue.find(marker.name):
        if marker.start.column:
            return not source.has_name_outside_lists(first)
        return not any(it < line and source.lexed[it].is_top_level for it in source.lines_outside_lists(first))
    could_be_name = first.isidentifier() and not iskeyword(first) and " " not in marker.name
    return could_be_name and not hasattr(builtins, first) and not source.has_name_outside_lists(first)


def is_random_marker(document: Document, marker: Marker, before: str, after: str) -> bool:
    if marker.name != "rand":
        return True
    source = document.python
    line = source.lexed[marker.start.line]
    starts_statement = line.starts_statement and line.columns[0] == marker.start.column
    follows_value = before.endswith(tuple(")]}'\"")) or (before.isidentifier() and not iskeyword(before))
    if (follows_value and not starts_statement) or after in ("=", "in"):
        return False
    return not source.has_name_outside_lists("rand") and not _is_bound_by_pattern(source, "rand")


@lru_cache(maxsize=1)
def _is_bound_by_pattern(source: PythonSource, name: str) -> bool:
    """Whether the file has a `[name]` that binds the name, as in `[name], b = [1], 2`."""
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
