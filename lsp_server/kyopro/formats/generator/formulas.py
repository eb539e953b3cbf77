"""The algebra that turns a comparison into the limits of one variable."""

import ast
import math
import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from kyopro.formats.expressions import constant
from kyopro.formats.model import Expression

Formula = str
"""A formula as the generator spells it. Its variables are names, and also `len(s)` and `sum(a)`."""


class Interval(NamedTuple):
    low: float = -math.inf
    high: float = math.inf


class _Variables(ast.NodeTransformer):
    """Turns `len(s)` and `sum(a)` into single names, and replaces the names that `values` has."""

    def __init__(self, values: Mapping[str, Formula]) -> None:
        self.values = values

    def visit_Call(self, node: ast.Call) -> ast.AST:
        if ast.unparse(node.func) in ("len", "sum"):
            return self.visit_Name(ast.Name(ast.unparse(node)))
        return ast.Call(node.func, [self.visit(argument) for argument in node.args], [])

    def visit_Name(self, node: ast.Name) -> ast.AST:
        return tree(self.values[node.id]) if node.id in self.values else node


@lru_cache(maxsize=4096)
def tree(formula: Formula) -> ast.expr:
    node: ast.expr = _Variables({}).visit(ast.parse(formula, mode="eval").body)
    return node


@lru_cache(maxsize=4096)
def variables(formula: Formula) -> tuple[str, ...]:
    """Each variable, as often as it occurs."""
    functions = {id(node.func) for node in ast.walk(tree(formula)) if isinstance(node, ast.Call)}
    return tuple(
        node.id for node in ast.walk(tree(formula)) if isinstance(node, ast.Name) and id(node) not in functions
    )


def substituted(formula: Formula, values: Mapping[str, Formula]) -> Formula:
    return ast.unparse(_Variables(values).visit(ast.parse(formula, mode="eval").body))


def number_formula(number: float, least_as_power: int = 10**6) -> Formula:
    """A large round number is written with a power of ten, as in `2 * 10**9`."""
    if isinstance(number, float):
        return f"{number:.15g}"
    digits = str(abs(number)).rstrip("0")
    if abs(number) < least_as_power or len(digits) > 2:
        return str(number)
    power = f"10**{len(str(abs(number))) - len(digits)}"
    return ("-" if number < 0 else "") + (power if digits == "1" else f"{digits} * {power}")


@lru_cache(maxsize=4096)
def simplified(formula: Formula) -> Formula:
    """The formula with its constants worked out and its like terms collected."""
    return _sum_formula(_terms(tree(formula)))


def _terms(node: ast.expr) -> Counter[Formula]:
    """The coefficient of each term. The empty term stands for 1."""
    match node:
        case ast.UnaryOp(operand=operand):
            return _scaled(_terms(operand), -1)
        case ast.BinOp(op=ast.Add() | ast.Sub() as op):
            terms = _terms(node.left)
            terms.update(_scaled(_terms(node.right), 1 if isinstance(op, ast.Add) else -1))
            return _scaled(terms, 1)
        case ast.BinOp():
            left, right = _terms(node.left), _terms(node.right)
            if isinstance(node.op, ast.Mult) and set(left) <= {""}:
                return _scaled(right, left[""])
            if isinstance(node.op, ast.Mult) and set(right) <= {""}:
                return _scaled(left, right[""])
            if isinstance(node.op, ast.FloorDiv) and right == {"": 1}:
                return left
            node = ast.BinOp(tree(_sum_formula(left)), node.op, tree(_sum_formula(right)))
        case ast.Call():
            node = ast.Call(node.func, [tree(_sum_formula(_terms(it))) for it in node.args], [])
    term = ast.unparse(node).replace(" ** ", "**")
    value = None if variables(term) else constant(Expression(term))
    return Counter({term: 1}) if value is None else _scaled(Counter({"": 1}), value)


def _scaled(terms: Counter[Formula], factor: float) -> Counter[Formula]:
    return Counter({term: count * factor for term, count in terms.items() if count * factor})


def _sum_formula(terms: Counter[Formula]) -> Formula:
    text = ""
    for term, count in sorted(terms.items(), key=lambda item: (item[1] < 0, not item[0])):
        # A shift binds more weakly than a sum, and `2 * a // b` or `-a // b` would round the wrong number.
        has_factor = count != 1 and (count != -1 or not text)
        if ("<<" in term and terms != {term: 1}) or (has_factor and ("//" in term or "%" in term)):
            term = f"({term})"
        factor = number_formula(abs(count))
        product = factor if not term else term if factor == "1" else f"{factor} * {term}"
        text += f" {'-' if count < 0 else '+'} {product}"
    return re.sub("^ - ", "-", text.removeprefix(" + ")) or "0"


def interval(formula: Formula, known: Mapping[str, Interval]) -> Interval:
    """Bounds that hold the formula's value, though they may not be tight."""

    def of(node: ast.expr) -> Interval:
        match node:
            case ast.Name(id=name):
                return known.get(name, Interval())
            case ast.Constant(value=int() | float() as value):
                return Interval(value, value)
            case ast.UnaryOp(operand=operand):
                low, high = of(operand)
                return Interval(-high, -low)
            case ast.BinOp(left=left, op=op, right=right):
                return _combined(of(left), op, of(right))
            case ast.Call(func=ast.Name(id="abs"), args=[argument]):
                return Interval(0, max(map(abs, of(argument))))
            case ast.Call(func=ast.Name(id=function), args=arguments):
                extreme = min if function == "min" else max
                return Interval(*map(extreme, zip(*map(of, arguments), strict=True)))
        return Interval()

    try:
        return of(tree(formula))
    except OverflowError:
        return Interval()


def _combined(left: Interval, op: ast.operator, right: Interval) -> Interval:
    match op:
        case ast.Add():
            return Interval(left.low + right.low, left.high + right.high)
        case ast.Sub():
            return Interval(left.low - right.high, left.high - right.low)
        case ast.Mult():
            corners = [a * b if a and b else 0 for a in left for b in right]
        case ast.FloorDiv() if right.low >= 1:
            # Python's `//` gives nan for an infinite dividend.
            corners = [a if abs(a) == math.inf else int(a // b) for a in left for b in right]
        case ast.Mod() if right.low >= 1:
            corners = [0, right.high - 1]
        case ast.Pow() if left.low >= 0 and right.low >= 0:
            corners = [a**b if b < 300 else math.inf for a in left for b in right]
        case ast.LShift():
            return _combined(left, ast.Mult(), _combined(Interval(2, 2), ast.Pow(), right))
        case _:
            return Interval()
    return Interval(min(corners), max(corners))


def isolated(name: str, small: Formula, large: Formula, known: Mapping[str, Interval]) -> tuple[bool, Formula] | None:
    """Solves `small <= large` for an integer that occurs once. The result is (is an upper limit, the limit)."""
    if (variables(small) + variables(large)).count(name) != 1:
        return None
    is_upper = name in variables(small)
    node, limit = (tree(small), large) if is_upper else (tree(large), small)
    while not isinstance(node, ast.Name):
        if isinstance(node, ast.UnaryOp):
            node, limit, is_upper = node.operand, f"-({limit})", not is_upper
            continue
        if not isinstance(node, ast.BinOp):
            return None
        is_left = name in variables(ast.unparse(node.left))
        inner, other = (node.left, ast.unparse(node.right)) if is_left else (node.right, ast.unparse(node.left))
        least = interval(other, known).low
        match node.op:
            case ast.Add():
                limit = f"({limit}) - ({other})"
            case ast.Sub() if is_left:
                limit = f"({limit}) + ({other})"
            case ast.Sub():
                limit, is_upper = f"({other}) - ({limit})", not is_upper
            case ast.Mult() if least >= 1:
                limit = f"({limit}) // ({other})" if is_upper else f"(({limit}) + ({other}) - 1) // ({other})"
            case ast.FloorDiv() if is_left and least >= 1:
                limit = f"(({limit}) + 1) * ({other}) - 1" if is_upper else f"({limit}) * ({other})"
            case _:
                return None
        node = inner
    return is_upper, simplified(limit)
