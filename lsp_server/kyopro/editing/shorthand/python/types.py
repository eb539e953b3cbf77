"""What a `df` suffix means in a Python file."""

import ast
from typing import NamedTuple

from kyopro.editing.shorthand.expansion import MalformedError
from kyopro.languages.cpp.formats import type_of_suffix
from kyopro.languages.python.source import PythonSource
from kyopro.library.python_code import top_level_spans

_CONVERTERS = {"string": "str", "char": "str", "float": "float", "double": "float", "long double": "float"}
_FROM_TEXT = ("Decimal", "Fraction")


class PythonType(NamedTuple):
    parts: tuple[str, ...]
    """For each word of a value, the function that converts it."""
    maker: str = ""
    """The class that is built from the converted words, or `tuple`. It is empty for a plain value."""


def python_type(source: PythonSource, suffix: str) -> PythonType:
    definition = _definition(source, suffix)
    if isinstance(definition, ast.ClassDef):
        return PythonType(_parameters(definition), suffix)
    if isinstance(definition, ast.Assign) and (assigned := _assigned(definition.value, suffix)):
        return assigned
    if name := "string" if suffix == "str" else type_of_suffix(suffix):
        return PythonType((_CONVERTERS.get(name, "int"),))
    if suffix in ("pii", "pll"):
        return PythonType(("int", "int"), "tuple")
    if any(suffix in statement.tokens for statement in source.top_level if statement.is_import):
        return PythonType((suffix,)) if suffix in _FROM_TEXT else PythonType(("int",), suffix)
    raise MalformedError(f"the suffix :{suffix} names no type; use f, s, c or a class of this file")


def _definition(source: PythonSource, name: str) -> ast.stmt | None:
    if not name or not any(source.lexed[line].is_top_level for line in source.lines_with(name)):
        return None
    first = source.top_level_names.get(name)
    if first is None:
        return None
    span = next(top_level_spans(source, range(first, len(source.lines))))
    try:
        return ast.parse("".join(source.lines[span.start : span.stop])).body[0]
    except (SyntaxError, ValueError):
        return None


def _converter(annotation: ast.expr | None) -> str:
    return annotation.id if isinstance(annotation, ast.Name) and annotation.id in ("str", "float") else "int"


def _parameters(class_: ast.ClassDef) -> tuple[str, ...]:
    for statement in class_.body:
        if isinstance(statement, ast.FunctionDef) and statement.name == "__init__":
            return tuple(_converter(it.annotation) for it in statement.args.args[1:]) or ("int",)
    return tuple(_converter(it.annotation) for it in class_.body if isinstance(it, ast.AnnAssign)) or ("int",)


def _assigned(value: ast.expr, name: str) -> PythonType | None:
    """The type that an alias, a named tuple or a class factory defines. `s = input()` defines none."""
    match value:
        case ast.Name(id="int" | "float" | "str" | "Decimal" | "Fraction" as converter):
            return PythonType((converter,))
        case ast.Subscript(value=ast.Name(id="tuple" | "Tuple"), slice=ast.Tuple(elts=parts)):
            return PythonType(tuple(map(_converter, parts)), "tuple")
        case ast.Call(func=function, args=[_, listed]) if ast.unparse(function).endswith("namedtuple"):
            return PythonType(("int",) * len(ast.unparse(listed).replace(",", " ").split()), name)
        case ast.Call() if name[0].isupper() and not name.isupper():
            return PythonType(("int",), name)
    return None
