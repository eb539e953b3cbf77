"""The types of query, which a statement gives in forms such as `1 l r`."""

import re
from typing import NamedTuple

from kyopro.formats.statement.arithmetic import span_size
from kyopro.formats.statement.fields import Field, Layout, Queries, is_index
from kyopro.formats.statement.formulas import SYMBOL, NotUnderstoodError, Symbol, symbols
from kyopro.formats.statement.pages.marks import NO_MARKS

_TAG = r"[0-9]|[-+?!*=]|[A-Za-z]{3,10}|[A-Z]"
_NAMES = r"(?:[ ,]{0,2}(?:[A-Za-z]{1,3}\b|[A-Za-z]{1,3}_\{[^{}]{1,9}\}|…)){0,8}"
_FORM = re.compile(rf"({_TAG})(?![A-Za-z0-9_])({_NAMES})")
_MARKED_FORM = re.compile(r"""⟪([^⟫]{1,60})⟫|["«“]([^"«“»”]{1,80})["»”]|^((?:⟦[^⟧]{1,30}⟧ ?){1,8})(?=[:：—(-])""")


class Form(NamedTuple):
    tag: str
    names: tuple[Symbol, ...]
    has_list: bool
    """Whether the last names are a list, as in `1 k x_1 … x_k`."""


def query_form(line: str) -> Form | None:
    """The form, if the line holds nothing else."""
    text = re.sub(r"^([0-9])(?=[A-Za-z])", r"\1 ", " ".join(line.replace("⟧⟦", " ").translate(NO_MARKS).split()))
    found = _FORM.fullmatch(text)
    if not found or (found[1].isalpha() and line.startswith("⟦") and len(found[1]) == 1):
        return None
    return Form(found[1], tuple(symbols(found[2])), "…" in found[2])


def form_in(sentence: str) -> Form | None:
    """The form that a sentence starts with, or quotes."""
    for found in _MARKED_FORM.finditer(sentence):
        form = query_form(found[1] or found[2] or found[3])
        is_at_start = found.start() < 16 and re.match(r" ?[:：—-]", sentence[found.end() :])
        if form and (form.names or is_at_start) and all(SYMBOL.fullmatch(name.base) for name in form.names):
            return form
    return None


def add_kind(queries: Queries, form: Form, layout: Layout) -> list[Field]:
    """The types of a query share the values that have the same name."""
    if form.tag in queries.kinds:
        return queries.kinds[form.tag]
    known = {(it.base, it.labels): it for fields in queries.kinds.values() for it in fields}
    singles = [name for name in form.names if not form.has_list or name.base != form.names[-1].base]
    fields = []
    for name in singles:
        labels = tuple(None if is_index(index) else index for index in name.indices)
        fields.append(known.get((name.base, labels)) or layout.add(name.base, labels))
    if form.has_list:
        first, last = form.names[len(singles)], form.names[-1]
        if not (first.indices and last.indices):
            raise NotUnderstoodError
        fields.append(layout.add(last.base, (None,)))
        fields[-1].count = span_size(first.indices[-1], last.indices[-1], layout)
    for field in (queries.tag, *fields):
        field.is_repeated = True
    queries.kinds[form.tag] = fields
    return fields
