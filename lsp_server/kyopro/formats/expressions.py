"""Reading, writing and evaluating the arithmetic in sizes and bounds."""

import ast
import operator
import re
from collections.abc import Callable, Iterator, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import Any

from kyopro.base.errors import KyoproError
from kyopro.formats.model import Expression

Nested = Any
"""A number or a word, in one list for each of its dimensions. None stands where a query has no such value."""

NAME = r"[A-Za-z][A-Za-z0-9_]*"
_TOKEN = re.compile(rf"(?P<number>[0-9]+(?:\.[0-9]+)?(?:[eE]-?[0-9]{{1,3}})?)|(?P<name>{NAME})(?P<call>\s*\()?|//?|\^")
_MAX_LENGTH = 200
_MAX_BITS = 4000


def _power(base: Any, exponent: Any) -> Any:
    """A power too large to matter is cut short, so that no formula takes long to work out."""
    return base ** min(exponent, _MAX_BITS // max(int(base).bit_length() - 1, 1))


_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: _power,
    ast.LShift: lambda number, places: number << min(places, _MAX_BITS),
}
_FUNCTIONS: dict[str, Callable[..., Any]] = {"min": min, "max": max, "abs": abs, "len": len}
_OVER_LISTS = ("sum", "total", "index")


def read_expression(text: str) -> Expression:
    """Reads text such as `min(2e5, n*(n-1)/2)`. `^` is a power, and `/` rounds down."""
    names: dict[str, int] = {}

    def as_python(found: re.Match[str]) -> str:
        if found["number"]:
            return _number(found["number"])
        if found["name"]:
            return found[0] if found["call"] else f" _{names.setdefault(found['name'], len(names))}"
        return "**" if found[0] == "^" else "//"

    try:
        if len(text) > _MAX_LENGTH or not text.isascii() or re.search(r"(?<!\w)_|#", text):
            raise SyntaxError
        node = ast.parse(_TOKEN.sub(as_python, text).strip(), mode="eval").body
        _check(node)
    except (SyntaxError, ValueError):
        raise KyoproError(f"`{text.strip()[:_MAX_LENGTH]}` is not a number, a name or a formula") from None
    return Expression(re.sub(r"_(\d+)", r"{\1}", ast.unparse(node).replace(" ", "")), tuple(names))


def _number(text: str) -> str:
    digits, _, exponent = text.lower().partition("e")
    if exponent.isdigit() and digits.isdigit():
        return f"(10**{int(exponent)})" if digits == "1" else f"({int(digits)}*10**{int(exponent)})"
    number = Decimal(text)
    return str(int(number)) if number == int(number) else repr(float(number))


def _check(node: ast.expr) -> None:
    match node:
        case ast.Name(id=name) if re.fullmatch(r"_\d+", name):
            pass
        case ast.Constant(value=int() | float()):
            pass
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            _check(operand)
        case ast.BinOp(left=left, op=op, right=right) if type(op) in _OPERATORS:
            _check(left)
            _check(right)
        case ast.Call(func=ast.Name(id="len" | "index"), args=[ast.Name() as argument], keywords=[]):
            _check(argument)
        case ast.Call(func=ast.Name(id="abs" | "sum" | "total"), args=[argument], keywords=[]):
            _check(argument)
        case ast.Call(func=ast.Name(id="min" | "max"), args=[_, _, *_] as arguments, keywords=[]):
            for argument in arguments:
                _check(argument)
        case _:
            raise SyntaxError


def expression_text(expression: Expression) -> str:
    """The expression as the constraints file spells it."""
    return str(expression).replace("**", "^").replace("//", "/").replace(",", ", ")


@lru_cache(maxsize=1024)
def tree_of(expression: Expression) -> ast.expr:
    """The syntax tree, with the expression's own names, which may be keywords of Python."""
    blanks = [f"_{place}" for place in range(len(expression.names))]
    tree = ast.parse(expression.form.format(*blanks), mode="eval").body
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id.startswith("_"):
            node.id = expression.names[int(node.id[1:])]
    return tree


def evaluate(expression: Expression, values: Mapping[str, Nested]) -> Nested:
    """Works out the expression, item by item for lists. For `sum`, each value's outermost list must be the tests."""

    def value(node: ast.expr) -> Nested:
        match node:
            case ast.Name(id=name):
                return values[name]
            case ast.UnaryOp(operand=operand):
                return itemwise(operator.neg, value(operand))
            case ast.BinOp(left=left, op=op, right=right):
                return itemwise(_OPERATORS[type(op)], value(left), value(right))
            case ast.Call(func=ast.Name(id=function), args=arguments) if function in _OVER_LISTS:
                return _over_lists(function, value(arguments[0]))
            case ast.Call(func=ast.Name(id=function), args=arguments):
                return itemwise(_FUNCTIONS[function], *map(value, arguments))
        assert isinstance(node, ast.Constant)
        return node.value

    return value(tree_of(expression))


def constant(expression: Expression) -> int | float | None:
    """The value of an expression that has no names, or else None."""
    try:
        value = None if expression.names else evaluate(expression, {})
    except (ArithmeticError, TypeError, ValueError):
        return None
    return value if isinstance(value, int | float) else None


def _over_lists(function: str, nested: Nested) -> Nested:
    if function == "total" or not isinstance(nested, list):
        return sum(leaves(nested))
    if function == "sum":
        return [sum(leaves(test)) for test in nested]
    return [_over_lists(function, it) if isinstance(it, list) else place for place, it in enumerate(nested, 1)]


def itemwise(function: Callable[..., Any], *operands: Nested) -> Nested:
    """Applies the function to matching items. A value with fewer dimensions goes with each item of the others."""
    count = next((len(operand) for operand in operands if isinstance(operand, list)), None)
    if None in operands:
        return None
    if count is None:
        return function(*operands)
    columns = [operand if isinstance(operand, list) else [operand] * count for operand in operands]
    return [itemwise(function, *items) for items in zip(*columns, strict=False)]


def leaves(nested: Nested) -> Iterator[Any]:
    if isinstance(nested, list):
        for item in nested:
            yield from leaves(item)
    elif nested is not None:
        yield nested
