"""The types of query, which a statement gives in forms such as `1 l r`, or in words."""

import re
from typing import NamedTuple

from kyopro.formats.statement.layouts.arithmetic import span_size
from kyopro.formats.statement.layouts.fields import Field, Layout, Queries, is_index
from kyopro.formats.statement.pages.marks import NO_MARKS
from kyopro.formats.statement.text.formulas import NotUnderstoodError, Symbol, symbols
from kyopro.formats.statement.text.sentences import Sentence

_TAG = r"[0-9]|[-+?!*=<>#]|[A-Za-z]{3,10}|[A-Z]"
_NAMES = r"(?:[ ,]{0,2}(?:[A-Za-z]{1,3}_\{(?:[^{}]|\{[^{}]\}){1,9}\}|[A-Za-z]{1,5}\b|…)){0,8}"
_FORM = re.compile(rf"({_TAG})(?![A-Za-z0-9_])({_NAMES})")
_MARKED = r"(?:⟦[^⟧]{1,30}⟧|⟪[^⟫]{1,60}⟫)"
_CANDIDATE = re.compile(
    rf"""["«“]([^"«“»”]{{1,80}})["»”]|((?:(?<= )[-+?!] |^[-+?!] )?{_MARKED}(?: ?{_MARKED}){{0,7}})"""
)
_ORDINALS = ["first", "second", "third", "fourth", "fifth"]
_IN_WORDS = re.compile(
    r"^(?:(?:if|when|for) (?:the \w+ )?(?:(?P<equation>R\d+)|(?:F\d+|type) (?:is|equals)(?: equal to)? "
    r"(?P<tag>[CF]\d+))"
    rf"|(?:(?:if|for|the|an?|query|queries)\b.{{0,30}}?)?(?:type (?P<number>F\d+)"
    rf"|(?P<ordinal>{'|'.join(_ORDINALS)}) type"
    r"|(?P<th>F\d+) - (?:st|nd|rd|th) type))"
    r"(?:.{0,70}?\b(?:integers?|numbers?|strings?|characters?|values?)"
    r"(?P<names>(?: F\d+(?: \([^()]*\))?(?: ,)?(?: and)?)+))?"
)


class Form(NamedTuple):
    tag: str
    names: tuple[Symbol, ...]
    has_list: bool
    """Whether the last names are a list, as in `1 k x_1 … x_k`."""


def query_form(line: str) -> Form | None:
    """The form, if the line holds nothing else."""
    text = re.sub(
        r"^([-+?!0-9])(?=[A-Za-z])", r"\1 ", " ".join(re.sub("[⟧⟫][⟦⟪]", " ", line).translate(NO_MARKS).split())
    )
    found = _FORM.fullmatch(text)
    if not found or (found[1].isalpha() and line.startswith("⟦") and len(found[1]) == 1):
        return None
    return Form(found[1], tuple(symbols(found[2])), "…" in found[2])


def form_in(sentence: Sentence) -> Form | None:
    """The form that a sentence starts with, quotes or describes."""
    text = sentence.text[:400]
    for found in _CANDIDATE.finditer(text):
        candidate = found[1] or found[2]
        form = query_form(candidate)
        is_heading = found.start() < 16 and re.match(r" ?(?:[:：—–(-]|$)", text[found.end() :])
        # `⟦2n⟧` is a product unless it heads its sentence.
        is_spaced = " " in candidate.strip()
        if form and (
            is_heading or (form.names and is_spaced) or re.search(r"(?:format|form|as):? $", text[: found.start()])
        ):
            return form
    return _form_in_words(sentence)


def _form_in_words(sentence: Sentence) -> Form | None:
    """Reads "If t = 1, then two integers i and x follow"."""
    if not (found := _IN_WORDS.match(sentence.shape)):
        return None
    token = found["equation"] or found["tag"] or found["number"] or found["th"]
    tag = sentence.part(token).rpartition("=")[2] if token else str(_ORDINALS.index(found["ordinal"]) + 1)
    formulas = [sentence.part(it) for it in re.findall(r"F\d+", re.sub(r"\([^()]*\)", "", found["names"] or ""))]
    if not re.fullmatch(_TAG, tag):
        return None
    return Form(tag, tuple(symbols(",".join(formulas))), "…" in "".join(formulas))


def add_kind(queries: Queries, form: Form, layout: Layout) -> None:
    """The types of a query share the values that have the same name."""
    if queries.kinds.get(form.tag):
        return
    known = {(it.base, it.labels): it for fields in queries.kinds.values() for it in fields}
    singles = [name for name in form.names if not form.has_list or name.base != form.names[-1].base]
    fields: list[Field] = []
    for name in singles:
        labels = tuple(None if is_index(index) else index for index in name.indices)
        fields.append(known.get((name.base, labels)) or layout.add(name.base, labels))
    if form.has_list:
        if len(singles) == len(form.names) or not all(name.indices for name in form.names[len(singles) :]):
            raise NotUnderstoodError
        first, last = form.names[len(singles)], form.names[-1]
        fields.append(layout.add(last.base, (None,)))
        fields[-1].count = span_size(first.indices[-1], last.indices[-1], layout)
    for field in (queries.tag, *fields):
        field.is_repeated = True
    queries.kinds[form.tag] = fields
