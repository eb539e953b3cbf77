"""The rules that the phrases of one sentence state about its subjects."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from kyopro.formats.statement.arithmetic import expressions, fields_in
from kyopro.formats.statement.fields import Field, Layout
from kyopro.formats.statement.formulas import NotUnderstoodError, split_at, with_lists_joined
from kyopro.formats.statement.phrases import Phrases
from kyopro.formats.statement.relations import order_rules
from kyopro.formats.statement.values import alphabet_rules, quoted, values_named

_BOUNDS = {
    "between": "{1} <= {0} <= {2}",
    "at most": "{0} <= {1}",
    "at least": "{1} <= {0}",
    "below": "{0} < {1}",
    "above": "{1} < {0}",
    "multiple": "{0} % ({1}) = 0",
    "even": "{0} % 2 = 0",
    "odd": "{0} % 2 = 1",
}


def claim_rules(phrases: Phrases, subjects: list[str], implied: list[Field], layout: Layout) -> Iterator[str]:
    """`subjects` are the sentence's own formulas. With none, it speaks of the `implied` values."""
    meanings = phrases.meanings

    def named() -> list[Field]:
        fields = [field for subject in subjects for field in values_named(subject, layout)] if subjects else implied
        if not fields:
            raise NotUnderstoodError
        return list(dict.fromkeys(fields))

    def texts() -> list[Field]:
        fields = named() if subjects else [field for field in named() if field.is_text] or named()
        return fields

    if phrases.choices:
        for field in texts():
            yield from alphabet_rules(field, phrases.choices, phrases.is_whole)
    for (length,) in meanings.get("length is", []):
        for field in texts():
            if field.is_text:
                yield f"len({field.name}) = {_single(length, layout)}"
            elif not field.is_list:
                raise NotUnderstoodError
    if "same length" in meanings:
        yield from (f"len({a.name}) = len({b.name})" for a, b in pairwise(texts()))
    if "non-empty" in meanings:
        yield from (f"1 <= len({field.name})" for field in named() if field.is_text)
    if meanings.keys() & _BOUNDS.keys():
        measures = ", ".join(_measures(phrases, subjects, implied, layout))
        for meaning in meanings.keys() & _BOUNDS.keys():
            for measure in split_at(measures, ",")[::2] if "%" in _BOUNDS[meaning] else [measures]:
                operand = f"({measure})" if "%" in _BOUNDS[meaning] else measure
                for formulas in meanings[meaning]:
                    yield _BOUNDS[meaning].format(operand, *(_single(it, layout) for it in formulas))
    elif "sum" in meanings or ("length" in meanings and "same length" not in meanings):
        raise NotUnderstoodError
    if "distinct" in meanings:
        yield from _distinct(named(), subjects, phrases.rest)
    for sign in meanings.keys() & set("<≤>≥"):
        yield from (rule for field in _lists(named(), subjects) for rule in order_rules(field, sign))
    for span in meanings.get("permutation", []):
        yield from (_permutation(field, span, layout) for field in _lists(named(), subjects))
    for kind in meanings.keys() & {"once", "some"}:
        fields = texts()
        if len(fields) > 1:
            raise NotUnderstoodError
        words = [quoted(word) for words in meanings[kind] for word in words]
        yield f"{kind}({fields[0].name}, {', '.join(words)})"
    if "no leading zero" in meanings:
        yield from (f"no_leading_zero({field.name})" for field in named() if field.is_text)
    for (places,) in meanings.get("decimals", []):
        reals = [it for it in (named() if subjects else layout.fields) if it.suffix == "f"]
        yield f"decimals({', '.join(field.name for field in reals)}, {places})"


def _single(formula: str, layout: Layout) -> str:
    meanings = expressions(formula, layout)
    if len(meanings) > 1:
        raise NotUnderstoodError
    return meanings[0]


def _measures(phrases: Phrases, subjects: list[str], implied: list[Field], layout: Layout) -> list[str]:
    """What the sentence's bounds apply to: the subjects, their lengths, or the sums of either."""
    meanings = phrases.meanings
    items = [item for it in subjects for item in split_at(with_lists_joined(it), ",")[::2]]
    fields = [field for item in items for field in fields_in(item, layout)] if items else implied
    if "length" in meanings and not items:
        fields = [field for field in (layout.fields if "sum" in meanings else implied) if field.is_text]
    texts = [text for item in items for text in expressions(item, layout)] or [field.name for field in fields]
    strings = {field.name for field in fields if field.is_text}
    if not texts or ("length" in meanings and not strings):
        raise NotUnderstoodError
    if "length" in meanings:
        texts = [f"len({text})" if text in strings else text for text in texts]
    if "sum" not in meanings:
        return texts
    is_total = layout.tests and ("across" in meanings or "within" not in meanings)
    if not is_total and not any(field.is_list for field in fields):
        return ["+".join(texts)]
    function = "total" if is_total else "sum"
    sums = [f"{function}({text})" for text in texts]
    # "The sum of n and m" may bound each or both together, and the second reading is the safe one.
    return sums if len(meanings["sum"]) >= len(texts) or "each" in phrases.rest[:3] else ["+".join(sums)]


def _lists(fields: list[Field], subjects: list[str]) -> list[Field]:
    lists = [field for field in fields if field.is_list]
    if not lists or (subjects and lists != fields) or (not subjects and len(lists) > 1):
        raise NotUnderstoodError
    return lists


def _distinct(fields: list[Field], subjects: list[str], words: list[str]) -> list[str]:
    names = [field.name for field in fields]
    are_tuples = not subjects or subjects[0][:1] in "(⦃" or {"pairs", "points", "tuples", "triples"} & set(words)
    if len(fields) > 1 and all(field.is_list for field in fields) and are_tuples:
        if subjects and (len(subjects) > 1 and subjects[0][:1] in "(⦃"):
            raise NotUnderstoodError
        is_unordered = subjects and subjects[0].startswith("⦃")
        return [f"{'simple' if is_unordered else 'distinct'}({', '.join(names)})"]
    if len(fields) == 1 and fields[0].is_list:
        is_table = fields[0].is_repeated and fields[0].count and not fields[0].is_characters
        return [f"{'all_' if is_table and 'all' in words and '…' not in ''.join(subjects) else ''}distinct({names[0]})"]
    if len(fields) == 1 or "characters" in words or any("…" in it or it[:1] == "(" for it in subjects):
        raise NotUnderstoodError
    return [f"{a} != {b}" for a, b in combinations(names, 2)]


def _permutation(field: Field, span: list[str], layout: Layout) -> str:
    if len(span) == 1:
        items = re.split(",|…", span[0][1:-1] if span[0][0] in "(⦃[" else span[0])
        span = [items[0], items[-1]]
    if span:
        return f"permutation({field.name}, {_single(span[0], layout)}..{_single(span[1], layout)})"
    return f"permutation({field.name}, 1..{field.count or layout.rows_of(field)})"
