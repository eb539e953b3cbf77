"""The values that a formula names, and the rules for what a value may be."""

import json
import re
from collections.abc import Sequence
from typing import NamedTuple

from kyopro.formats.statement.layouts.arithmetic import expressions, number, whole_fields
from kyopro.formats.statement.layouts.fields import Field, Layout
from kyopro.formats.statement.text.formulas import (
    SYMBOL,
    NotUnderstoodError,
    split_at,
    symbol,
    with_lists_joined,
)

LOWER, UPPER, DIGITS = "\0a-z", "\0A-Z", "\0" + "0-9"
"""A class of characters starts with a null, which tells it from a word."""


def values_named(formula: str, layout: Layout) -> list[Field]:
    """The values of a formula that only lists names, such as `N,M`, `(x_i,y_i)` or `a_1,…,a_n`."""
    # The pairs of `(x_1,y_1),…,(x_n,y_n)` are named by their first.
    if pairs := re.fullmatch(r"\(([^()]+)\),(?:\([^()]+\),)*…,\([^()]+\)", formula):
        formula = re.sub(r"_\{[01]\}", "_{i}", pairs[1])
    formula = with_lists_joined(formula)
    fields: list[Field] = []
    for item in split_at(formula[1:-1] if formula[:1] in "(⦃[" else formula, ",")[::2]:
        found = SYMBOL.fullmatch(item)
        named = whole_fields(symbol(found), layout) if found else []
        if not named:
            raise NotUnderstoodError
        fields += named
    return list(dict.fromkeys(fields))


class End(NamedTuple):
    kind: str
    """`first` or `last`."""
    field: Field


def end_of(formula: str, layout: Layout) -> End | None:
    """The end of a list, string or grid that a formula such as `a_1` or `S_{H,W}` names."""
    found = SYMBOL.fullmatch(formula)
    fields = layout.find(symbol(found)) if found else []
    if not found or len(fields) != 1 or any(fields[0].labels):
        return None
    field, indices = fields[0], symbol(found).indices
    sizes = [it for it in (layout.rows_of(field), field.count) if it]
    if field.is_text and not field.is_characters:
        # The length of a string is given elsewhere, under one of the usual names.
        sizes.append(indices[-1] if indices and indices[-1].lower() in ("n", "m", "w") else "?")
    if len(indices) == 1 and len(indices[0]) == len(sizes) == 2:
        indices = tuple(indices[0])
    if not indices or len(indices) != len(sizes):
        return None
    if set(indices) == {str(field.first)}:
        return End("first", field)
    return End("last", field) if list(indices) == sizes and field.first == 1 else None


def end_rule(end: End, value: str, layout: Layout) -> str:
    return f"{end.kind}({end.field.name}, {quoted(value) if end.field.is_text else expressions(value, layout)[0]})"


def alphabet_rules(field: Field, items: Sequence[str], is_whole: bool) -> list[str]:
    """The rules for a value that is made of these items, or that `is_whole` one of them."""
    if not field.is_text:
        numbers = [number(item) for item in items] if DIGITS not in items else list(range(10))
        if not all(isinstance(it, int) for it in numbers):
            raise NotUnderstoodError
        integers = sorted({int(it or 0) for it in numbers})
        if integers[-1] - integers[0] + 1 == len(integers):
            return [f"{integers[0]} <= {field.name} <= {integers[-1]}"]
        return [f"one_of({field.name}, {', '.join(map(str, integers))})"]
    if any(" " in item or not item for item in items):
        raise NotUnderstoodError
    if any(len(item) > 1 and not item.startswith("\0") for item in items):
        if not is_whole or any(item.startswith("\0") for item in items):
            raise NotUnderstoodError
        return [f"one_of({field.name}, {', '.join(map(quoted, items))})"]
    # A hyphen goes last, where it cannot be taken for a range.
    alphabet = "".join(sorted(dict.fromkeys(items), key=lambda item: item == "-")).replace("\0", "")
    return [f"letters({field.name}, {quoted(alphabet)})"]


def quoted(word: str) -> str:
    return json.dumps(word, ensure_ascii=False)
