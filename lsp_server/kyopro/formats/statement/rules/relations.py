"""The rules that a relation such as `1≤l_i≤r_i≤N` or `(x_i,y_i)≠(x_j,y_j)` states."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, pairwise

from kyopro.formats.statement.layouts.arithmetic import expressions, fields_in, number, whole_fields
from kyopro.formats.statement.layouts.fields import Field, Layout, is_index
from kyopro.formats.statement.pages.marks import SIGNS
from kyopro.formats.statement.rules.values import End, alphabet_rules, end_of, end_rule, values_named
from kyopro.formats.statement.text.formulas import (
    BRACED,
    HUGE_NUMBER,
    SYMBOL,
    NotUnderstoodError,
    split_at,
    symbols,
    with_lists_joined,
)

_OPERATORS = {"≤": "<=", "<": "<", "≥": ">=", ">": ">", "=": "=", "≠": "!="}
_ITEM = rf"(?<![A-Za-z])([A-Za-z]+)_{BRACED}"
_WRITTEN_OUT = re.compile(rf"{_ITEM}(?:([≤<≥>])\1_{BRACED}){{0,3}}([≤<≥>])…\3(?:\1_{BRACED}\3)?\1_{BRACED}")
_NEIGHBOURS = re.compile(
    r"(?<![A-Za-z])([A-Za-z]+)_\{((?:i,)?)([ijk])(-1|\+1|)\}([≤<≥>])\1_\{\2\3(-1|\+1|)\}(?=$|[≤<≥>])"
)


def is_quantifier(relation: str, layout: Layout, has_subscripts: bool) -> bool:
    """Whether the relation only says which indices are meant, as `1≤i<j≤N` and `i≠j` do."""
    names = symbols(relation)
    indices = [it for it in names if is_index(it.base.rstrip("'")) and it.indices in ((), ("1",), ("2",))]
    declared = {it.base for it in layout.fields if it.place == layout.anchor}
    is_free = any(not layout.find(it) or (has_subscripts and it.base not in {"k", *declared}) for it in indices)
    terms = split_at(relation, SIGNS)[::2]
    stands_alone = any(re.fullmatch(r"\(?(?:,?[ijk](?:'|_\{[12]\})?)+\)?", term) for term in terms)
    is_equation = "=" in relation and "…" not in relation
    return (
        is_free and stands_alone and not is_equation and not any(is_index(i) for it in names[:-1] for i in it.indices)
    )


def relation_rules(relation: str, layout: Layout) -> Iterator[str]:
    """Yields the rules for the parts that are understood before it raises NotUnderstoodError for the rest."""
    relation = with_lists_joined(with_lists_joined(relation), "+")
    parts = split_at(relation, SIGNS)
    left, sign, right = parts if len(parts) == 3 else ("", "", "")
    huge = HUGE_NUMBER.fullmatch(relation)
    if not all(parts):
        raise NotUnderstoodError
    if sign == "∈":
        yield from _membership(left, right, layout)
    elif found := re.fullmatch(r"([A-Za-z]+)_\{([ijk])(?:[-+]1)?\}≠\1_\{\2(?:[-+]1)?\}", relation):
        if ("+1" in relation) == ("-1" in relation):
            raise NotUnderstoodError
        yield from (f"neighbours_differ({field.name})" for field in values_named(f"{found[1]}_{{i}}", layout))
    elif set(parts[1::2]) == {"="} and all(ends := [end_of(it, layout) for it in parts[:-1:2]]):
        yield from (end_rule(end, parts[-1], layout) for end in ends if end)
    elif sign == "≠" and (rules := _difference(left, right, layout)):
        yield from rules
    elif sign == "=" and re.fullmatch(r"-?\d+(?:,-?\d+)+", right):
        yield from _membership(left, f"⦃{right}⦄", layout)
    elif found := re.match(r"([A-Za-z]+)_\{i,j\}=\1_\{j,i\}|([A-Za-z]+)_\{i,i\}=0$", relation):
        yield from (f"symmetric({field.name})" for field in values_named(found[1] or found[2], layout))
        if found.end() < len(relation):
            raise NotUnderstoodError
    elif huge and (field := values_named(huge["name"], layout)[0]).is_text:
        yield from (f'letters({field.name}, "0-9")', f"no_leading_zero({field.name})")
        yield f"1 <= len({field.name}) <= {expressions(huge['digits'], layout)[0]}"
    else:
        yield from _order_and_chain(relation, layout)


def _membership(subject: str, members: str, layout: Layout) -> list[str]:
    items = split_at(members[1:-1], ",")[::2]
    if members.startswith("[") and members.endswith("]") and len(items) == 2:
        return _chain(f"{items[0]}≤{subject}≤{items[1]}", layout)
    if not members.startswith("⦃"):
        raise NotUnderstoodError
    if "…" in items:
        if items[1] != "…" and (number(items[0]), number(items[1])) not in ((0, 1), (1, 2)):
            raise NotUnderstoodError
        return _chain(f"{items[0]}≤{subject}≤{items[-1]}", layout)
    return [rule for field in values_named(subject, layout) for rule in alphabet_rules(field, items, is_whole=True)]


def _difference(left: str, right: str, layout: Layout) -> list[str]:
    """Reads `a_i≠a_j`, and relations between pairs."""
    lefts, rights = (split_at(side[1:-1] if side[:1] in "(⦃" else side, ",")[::2] for side in (left, right))
    ones, others = symbols(left), symbols(right)
    if len(lefts) != len(rights):
        raise NotUnderstoodError
    are_names = all(map(SYMBOL.fullmatch, lefts + rights)) and {it.base for it in ones} == {it.base for it in others}
    are_items = are_names and ones[0].indices[-1:] != others[0].indices[-1:]
    if are_items and all(whole_fields(it, layout) for it in ones + others):
        families = [whole_fields(it, layout) for it in ones]
        if all(len(family) == 1 and family[0].is_list for family in families):
            names = ", ".join(family[0].name for family in families)
            if left.startswith("⦃") or [it.base for it in ones] != [it.base for it in others]:
                return [f"simple({names})"]
            is_of_table = len(ones[0].indices) > 1 and ones[0].indices[0] != others[0].indices[0]
            return [f"{'all_' if is_of_table else ''}distinct({names})"]
        if len(families) == 1 and len(families[0]) > 1:
            return [f"{a.name} != {b.name}" for a, b in combinations(families[0], 2)]
    if len(lefts) > 1 and left.startswith("("):
        return _chain("1≤" + "+".join(f"|{a}-({b})|" for a, b in zip(lefts, rights, strict=True)), layout)
    return []


def _order_and_chain(relation: str, layout: Layout) -> Iterator[str]:
    """Takes `a_1<…<a_n` or `a_i<a_{i+1}` out of a chain, and leaves `a_i` in its place."""
    if found := _WRITTEN_OUT.search(relation):
        sign, item = found[3], f"{found[1]}_{{{'i,j' if ',' in found[0] else 'i'}}}"
    elif (found := _NEIGHBOURS.search(relation)) and abs(int(found[4] or 0) - int(found[6] or 0)) == 1:
        is_forward = int(found[4] or 0) < int(found[6] or 0)
        sign = found[5] if is_forward else found[5].translate(str.maketrans("≤<≥>", "≥>≤<"))
        item = f"{found[1]}_{{{found[2]}{found[3]}}}"
    else:
        yield from _chain_or_parts(relation, layout)
        return
    before, after = relation[: found.start()], relation[found.end() :]
    if before[-1:] not in SIGNS or after[:1] not in SIGNS:
        raise NotUnderstoodError
    fields, weak = values_named(item, layout), "≤" if sign in "≤<" else "≥"
    yield from (rule for field in fields for rule in order_rules(field, sign))
    if before or after:
        yield from _chain_or_parts(f"{before}{item}{after}".replace("=", weak), layout)
    # In `1=a_1<…<a_n`, the bound is reached.
    for kind, end in (("first", before), ("last", after)):
        if "=" in end:
            value = split_at(end, SIGNS)[-3 if kind == "first" else 2]
            yield end_rule(End(kind, fields[0]), value, layout)


def _chain_or_parts(relation: str, layout: Layout) -> Iterator[str]:
    """A rising chain with a term that is not understood still holds for its other terms."""
    try:
        yield from _chain(relation, layout)
    except NotUnderstoodError:
        parts = split_at(relation, SIGNS)
        for at in reversed(range(0, len(parts), 2) if 3 < len(parts) < 12 and set(parts[1::2]) <= set("≤<") else ()):
            with suppress(NotUnderstoodError):
                yield from _chain("".join(parts[2:] if not at else parts[: at - 1] + parts[at + 1 :]), layout)
                break
        raise


def order_rules(field: Field, sign: str) -> list[str]:
    rule = f"{'ascending' if sign in '≤<' else 'descending'}({field.name})"
    return [rule, f"distinct({field.name})"] if sign in "<>" else [rule]


def _chain(relation: str, layout: Layout) -> list[str]:
    parts = split_at(relation, SIGNS)
    terms, signs = [split_at(part, ",")[::2] for part in parts[::2]], parts[1::2]
    if "∈" in signs or not signs:
        raise NotUnderstoodError
    if "≠" in signs[1:-1]:
        at = signs.index("≠", 1) * 2 + 1
        inner = "".join(parts[at - 1 : at + 2])
        return _chain("".join([*parts[:at], ",", *parts[at + 1 :]]), layout) + list(relation_rules(inner, layout))
    fields = fields_in(relation, layout)
    if len(terms) == 3 and "|" not in relation and fields and all(it.is_text for it in fields):
        return _digit_rules(relation, fields)
    for (lefts, rights), sign in zip(pairwise(terms), signs, strict=True):
        for left, right in ((left, right) for left in lefts for right in rights):
            _check_link(left, sign, right)
    lists = [it for it in fields if it.is_list]
    item = lists[0] if lists else None
    if item and item.is_repeated and item.count:
        # In a table, `i` is the index of the row.
        item = next((it for it in layout.fields if it.name == item.count and it.is_repeated), None)
    texts = [", ".join(text for part in term for text in expressions(part, layout, item)) for term in terms]
    if not fields and not re.search("[A-Za-z]", "".join(texts)):
        raise NotUnderstoodError
    return [texts[0] + "".join(f" {_OPERATORS[sign]} {text}" for sign, text in zip(signs, texts[1:], strict=True))]


def _check_link(left: str, sign: str, right: str) -> None:
    """Refuses what the notation would get wrong: it compares lists item by item, and its division rounds down."""
    indices = [name.indices for side in (left, right) if not side.startswith("Σ") for name in symbols(side)]
    if len({it[0] for it in indices if it and is_index(it[0])}) > 1:
        raise NotUnderstoodError
    smaller = left if sign in "≤<" else right if sign in "≥>" else left + right
    if "/" in smaller and "⌊" not in smaller and not smaller.endswith("))/(2))"):
        raise NotUnderstoodError


def _digit_rules(relation: str, fields: list[Field]) -> list[str]:
    """Reads `0≤S_i≤9`, where the items are the characters of a string."""
    found = re.fullmatch(r"([0-9])≤[^≤<]+≤([0-9])", relation)
    if not found:
        raise NotUnderstoodError
    digits = [str(digit) for digit in range(int(found[1]), int(found[2]) + 1)]
    return [rule for field in fields for rule in alphabet_rules(field, digits, is_whole=False)]
