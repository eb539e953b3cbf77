"""The parts of a formula in marked text: its symbols, its terms and its separate relations."""

import re
from itertools import pairwise
from typing import NamedTuple

from kyopro.formats.statement.pages.marks import SIGNS

BRACED = r"\{(?:[^{}]|\{[^{}]*\})*\}"
SYMBOL = re.compile(rf"([A-Za-z]{{1,20}}'{{0,2}})(?:_({BRACED}))?")
HUGE_NUMBER = re.compile(
    r"\d+[≤<](?P<name>[A-Za-z])(?:_\{i\})?[≤<]10\^\{(?P<digits>[2-9]\d|\d{3,7}|[\d*]*10\^\{\d\})\}"
)
"""A bound that no integer type holds. Such a number is read as a string."""
_OPENING, _CLOSING = "([{⦃⌊⌈", ")]}⦄⌋⌉"


class NotUnderstoodError(Exception):
    """No rule reads this part of the statement."""


class Symbol(NamedTuple):
    """A name with its subscripts, such as `A_{i,j}`."""

    base: str
    indices: tuple[str, ...] = ()


def symbol(found: re.Match[str]) -> Symbol:
    subscript = (found[2] or "{}")[1:-1]
    if re.fullmatch(r"i ?(?:[A-Za-z0-9]|[a-z]_\{i\})", subscript):
        return Symbol(found[1], ("i", subscript[1:].strip()))
    return Symbol(
        found[1], tuple(split_at(re.sub(r"^\((\w+,\w+)\)$", r"\1", subscript), ",")[::2]) if subscript else ()
    )


def symbols(formula: str) -> list[Symbol]:
    return [symbol(found) for found in SYMBOL.finditer(formula) if found[0] not in ("min", "max")]


def split_at(formula: str, separators: str) -> list[str]:
    """Splits at the separators that are outside brackets. The separators stay, at the odd places."""
    parts, start, depth = [], 0, 0
    for at, character in enumerate(formula):
        depth += (character in _OPENING) - (character in _CLOSING)
        if character in separators and depth <= 0:
            parts += [formula[start:at].strip(), character]
            start = at + 1
    return [*parts, formula[start:].strip()]


def is_relation(formula: str) -> bool:
    return len(split_at(formula, SIGNS)) > 1


def with_lists_joined(formula: str, joiner: str = ",") -> str:
    """Replaces a list that is written out, such as `a_1,a_2,…,a_n`, by its general item, `a_i`."""
    sign = re.escape(joiner)
    item = rf"\2\3_{BRACED}\2"
    pattern = rf"(?<![A-Za-z])((\|?)([A-Za-z]+)_({BRACED})\2)(?:{sign}? ?{item}){{0,4}}{sign}?…(?:{sign}?{item}){{1,2}}"

    def general(found: re.Match[str]) -> str:
        text = f"{found[2]}{found[3]}_{{{'i,j' if ',' in found[4] else 'i'}}}{found[2]}"
        return f"Σ_{{i}}{text}" if joiner == "+" else text

    if "…" in formula:
        return re.sub(pattern, general, formula)
    whole = r"(?<![A-Za-z])(\|?)([A-Za-z])_\{1\}\1,\1\2_\{2\}\1(?:,\1\2_\{[3-9]\}\1)+"
    return re.sub(whole, r"\1\2_{i}\1", formula)


def pieces(formula: str) -> list[str]:
    """Splits a formula into its separate relations, with the words and punctuation that join them."""
    # A number may be given in two ways, as in `2^{10}=1024`.
    formula = re.sub(r"^([\d^{}*]+)=\d+$", r"\1", formula.strip(" ,.;"))
    # A writer may open a parenthesis inside a formula, and close it outside.
    if formula.startswith("(") and formula.count("(") > formula.count(")"):
        return ["(", *pieces(formula[1:])]
    if formula.endswith(")") and formula.count("(") < formula.count(")"):
        return [*pieces(formula[:-1]), ")"]
    if formula.startswith("(") and _last_group(formula) == 0 and is_relation(formula[1:-1]):
        return ["(", *pieces(formula[1:-1]), ")"]
    if len(parts := split_at(formula, "⇒")) == 3:
        return ["if", *pieces(parts[0]), "then", *pieces(parts[2])]
    if len(parts := split_at(formula, ";")) > 1:
        return [piece for part in parts for piece in ([","] if part == ";" else pieces(part))]
    if (at := _last_group(formula)) > 0 and is_relation(formula[at + 1 : -1]):
        return [*pieces(formula[:at]), *pieces(formula[at:])]
    return _relations(formula) if formula else []


def _last_group(formula: str) -> int:
    """Where the parenthesis opens that closes the formula, or else -1."""
    depth = 0
    for at in reversed(range(len(formula) if formula.endswith(")") else 0)):
        depth += (formula[at] == ")") - (formula[at] == "(")
        if not depth:
            return at
    return -1


def _relations(formula: str) -> list[str]:
    """The comma in `1≤a,b≤n` joins two values, and the comma in `1≤a≤n,1≤b` parts two relations."""
    parts = split_at(formula, SIGNS)
    relations = [parts[0]]
    for (before, term), (after, _) in pairwise([*zip(parts[1::2], parts[2::2], strict=True), ("", "")]):
        items = split_at(term, ",")[::2]
        is_list = "…" in term or all(SYMBOL.fullmatch(item.strip("|")) for item in items)
        is_list &= not (re.search(r"(?<![\w{])[ij](?![\w}])", relations[-1]) and re.search(r"_\{[ij]", items[-1]))
        is_repeated = not set(symbols(items[-1])).isdisjoint(symbols(relations[-1]))
        is_turning = (before in "≤<") != (after in "≤<") or before == after == "≠"
        is_closed = is_relation(relations[-1]) or items[0].isdigit() or items[-1].isdigit()
        if after and len(items) > 1 and (is_turning or is_repeated or (is_closed and not is_list)):
            relations[-1] += before + items[0]
            relations += [",", ",".join(items[1:])]
        else:
            relations[-1] += before + term
    return relations
