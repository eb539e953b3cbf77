"""The values that a formula names, and the rules for what a value may be."""

import json
import re
from collections.abc import Sequence

from kyopro.formats.statement.layouts.arithmetic import number, whole_fields
from kyopro.formats.statement.layouts.fields import Field, Layout
from kyopro.formats.statement.text.formulas import (
    SYMBOL,
    NotUnderstoodError,
    Symbol,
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
        if found and not named and not layout.find(symbol(found)) and symbol(found).indices:
            # `s_i` may be a character of the string `S`.
            named = [it for it in whole_fields(Symbol(found[1].upper(), symbol(found).indices), layout) if it.is_text]
        if not named:
            raise NotUnderstoodError
        fields += named
    return list(dict.fromkeys(fields))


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
