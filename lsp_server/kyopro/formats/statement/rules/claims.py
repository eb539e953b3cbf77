"""The rules that the phrases of one sentence state about its subjects."""

import re
from collections.abc import Iterator
from itertools import combinations, pairwise

from kyopro.formats.statement.layouts.arithmetic import expressions, fields_in
from kyopro.formats.statement.layouts.fields import Field, Layout
from kyopro.formats.statement.rules.phrases import Phrases
from kyopro.formats.statement.rules.relations import order_rules
from kyopro.formats.statement.rules.values import End, alphabet_rules, end_rule, quoted, values_named
from kyopro.formats.statement.text.formulas import NotUnderstoodError, split_at, with_lists_joined

_BOUNDS = {
    "between": "{1} <= {0} <= {2}",
    "at most": "{0} <= {1}",
    "at least": "{1} <= {0}",
    "below": "{0} < {1}",
    "above": "{1} < {0}",
    "multiple": "{0} % ({1}) = 0",
    "even": "{0} % 2 = 0",
    "odd": "{0} % 2 = 1",
    "non-zero": "{0} != 0",
}


def claim_rules(phrases: Phrases, subjects: list[str], implied: list[Field], layout: Layout) -> Iterator[str]:
    """`subjects` are the sentence's own formulas. With none, it speaks of the `implied` values."""
    meanings = phrases.meanings
    if re.fullmatch(r"[A-Za-z]_\{i\}", joined := with_lists_joined(",".join(subjects))):
        subjects = [joined]

    def named() -> list[Field]:
        fields = [field for subject in subjects for field in values_named(subject, layout)] if subjects else implied
        if not fields:
            raise NotUnderstoodError
        return list(dict.fromkeys(fields))

    def texts() -> list[Field]:
        """Among the values that a sentence only implies, it prefers the strings."""
        return named() if subjects else [field for field in named() if field.is_text] or named()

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
        for meaning in filter(meanings.__contains__, _BOUNDS):
            for measure in split_at(measures, ",")[::2] if "%" in _BOUNDS[meaning] else [measures]:
                operand = f"({measure})" if "%" in _BOUNDS[meaning] else measure
                for formulas in meanings[meaning]:
                    yield _BOUNDS[meaning].format(operand, *(_single(it, layout) for it in formulas))
    elif meanings.keys() & {"sum", "absolute"} or ("length" in meanings and "same length" not in meanings):
        raise NotUnderstoodError
    if "distinct" in meanings:
        yield from _distinct(named(), subjects, phrases.rest)
    for sign in filter(meanings.__contains__, "<≤>≥"):
        yield from (rule for field in _lists(named(), subjects) for rule in order_rules(field, sign))
    for span in meanings.get("permutation", []):
        yield from (_permutation(field, span, layout) for field in _lists(named(), subjects))
    for kind in filter(meanings.__contains__, ("once", "some")):
        fields = texts()
        if len(fields) > 1:
            raise NotUnderstoodError
        words = [quoted(word) for words in meanings[kind] for word in words]
        yield f"{kind}({fields[0].name}, {', '.join(words)})"
    for kind in filter(meanings.__contains__, ("prime", "palindrome", "balanced")):
        yield from (f"{kind}({field.name})" for field in (named() if kind == "prime" else texts()))
    for kind in filter(meanings.__contains__, ("first", "last")):
        if any(field.is_text and field.is_list for field in texts()):
            raise NotUnderstoodError
        yield from (end_rule(End(kind, field), meanings[kind][0][0], layout) for field in texts())
    for first, last in meanings.get("covers", []):
        ends = f"{_single(first, layout)}..{_single(last, layout)}"
        yield from (f"covers({field.name}, {ends})" for field in _lists(named(), subjects))
    for field in named() if "adjacency matrix" in meanings else ():
        yield from (*alphabet_rules(field, "01", is_whole=False), f"symmetric({field.name})")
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
    joined = (with_lists_joined(with_lists_joined(it), "+") for it in subjects)
    items = [item for it in joined for item in split_at(it, ",")[::2]]
    fields = [field for item in items for field in fields_in(item, layout)] if items else implied
    if "length" in meanings and not items:
        fields = [field for field in (layout.fields if "sum" in meanings else implied) if field.is_text]
        if "sum" in meanings and not fields:
            return _total_size(layout)
    texts = [text for item in items for text in expressions(item, layout)] or [field.name for field in fields]
    strings = {field.name for field in fields if field.is_text}
    if not texts or ("length" in meanings and not strings):
        raise NotUnderstoodError
    if "length" in meanings:
        texts = [f"len({text})" if text in strings else text for text in texts]
    if "absolute" in meanings:
        texts = [f"abs({text})" for text in texts]
    if "sum" not in meanings:
        return texts
    texts = [re.sub(r"^sum\((.*)\)$", r"\1", text) for text in texts]
    is_total = layout.tests and ("across" in meanings or "within" not in meanings)
    if not is_total and not any(field.is_list for field in fields):
        return ["+".join(texts)]
    function = "total" if is_total else "sum"
    sums = [f"{function}({text})" for text in texts]
    # "The sum of n and m" may bound each or both together, and the second reading is the safe one.
    return sums if len(meanings["sum"]) >= len(texts) or "each" in phrases.rest[:3] else ["+".join(sums)]


def _total_size(layout: Layout) -> list[str]:
    """The total length of all lists, if there is only one kind of list."""
    counts = [field.count for field in layout.fields if field.count]
    if len(counts) != 1:
        raise NotUnderstoodError
    return [f"{'total' if layout.tests else 'sum'}({counts[0]})"]


def _lists(fields: list[Field], subjects: list[str]) -> list[Field]:
    lists = [field for field in fields if field.is_list]
    if not lists or (subjects and lists != fields) or (not subjects and len(lists) > 1):
        raise NotUnderstoodError
    return lists


def _distinct(fields: list[Field], subjects: list[str], words: list[str]) -> list[str]:
    names = [field.name for field in fields]
    are_tuples = not subjects or subjects[0][:1] in "(⦃" or {"pairs", "points", "tuples", "triples"} & set(words)
    if len(fields) > 1 and all(field.is_list for field in fields) and are_tuples:
        if subjects and subjects[0][:1] in "(⦃" and (len(subjects) > 1 or re.match(r".[^()]*…", subjects[0])):
            raise NotUnderstoodError
        is_unordered = subjects and subjects[0].startswith("⦃")
        return [f"{'simple' if is_unordered else 'distinct'}({', '.join(names)})"]
    if len(fields) == 1 and fields[0].is_list:
        is_table = fields[0].is_repeated and fields[0].count and not fields[0].is_characters
        is_whole = "all" in words and "…" not in "".join(subjects)
        return [f"{'all_' if is_table and is_whole else ''}distinct({names[0]})"]
    if (
        len(fields) == 1
        or not (subjects or len({it.base for it in fields}) == 1 or "strings" in words)
        or "characters" in words
        or any("…" in it or it[:1] == "(" for it in subjects)
    ):
        raise NotUnderstoodError
    return [f"{a} != {b}" for a, b in combinations(names, 2)]


def _permutation(field: Field, span: list[str], layout: Layout) -> str:
    if len(span) == 1:
        items = re.split(",|…", span[0][1:-1] if span[0][0] in "(⦃[" else span[0])
        span = [items[0], items[-1]]
    if span:
        return f"permutation({field.name}, {_single(span[0], layout)}..{_single(span[1], layout)})"
    return f"permutation({field.name}, 1..{field.count or layout.rows_of(field)})"
