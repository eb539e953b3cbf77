"""Choosing the reading of the format that fits the samples, and finding the type of each value."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from copy import deepcopy
from functools import lru_cache
from itertools import islice, product

from kyopro.base.errors import KyoproError
from kyopro.formats import model
from kyopro.formats.constraints import Constraints, Source
from kyopro.formats.expressions import read_expression
from kyopro.formats.format_notation import fields_text
from kyopro.formats.notation import with_line
from kyopro.formats.parsing import Lines, MismatchError, Scope, all_words, parse, words_by_line
from kyopro.formats.statement.layouts.fields import Block, Field, Layout, Queries, Rows
from kyopro.formats.statement.layouts.repairs import repaired_layouts
from kyopro.formats.statement.text.formulas import HUGE_NUMBER, Symbol, symbols
from kyopro.formats.statement.text.sentences import Sentence

_MAX_TRIALS = 16
_MAX_REPAIRS = 100
_OF_TEXT = re.compile(r"\b(?:strings?|characters?|letters?|consist(?:s|ing)? of (?:[CF]\d+|digits)|length of F\d+)\b")
# Every trial of a layout has nearly the same sizes.
_read_size = lru_cache(maxsize=64)(read_expression)


def fitting_layout(
    layouts: Iterable[Layout], samples: Sequence[str], sentences: Sequence[Sentence]
) -> tuple[Layout, Constraints] | None:
    """The first layout that reads every sample, and constraints that hold its format."""
    texts, tried = [words_by_line(sample) for sample in samples], []
    for layout in layouts:
        tried.append(deepcopy(layout))
        if constraints := _fitted(layout, texts, sentences):
            return layout, constraints
    repairs = islice(repaired_layouts(tried[0]), _MAX_REPAIRS) if tried and texts else ()
    fits = [(layout, constraints) for layout in repairs if (constraints := _fitted(layout, texts, sentences))]
    # A repair is trusted only if no other fits, and if it has no new size such as `n-1`, which may fit by chance.
    is_plain = fits and all(size in tried[0].sizes() for size in fits[0][0].sizes() if re.search("[-*]", size))
    if is_plain and all(constraints == fits[0][1] for _, constraints in fits):
        fits[0][0].repaired_at = None
    return fits[0] if fits else None


def _fitted(layout: Layout, texts: Sequence[Lines], sentences: Sequence[Sentence]) -> Constraints | None:
    """Constraints with the layout's format, if it reads every text. This also sets the types of its values."""
    said_text = _said_to_be_text(layout, sentences)
    lists = [field for field in layout.fields if field.count]
    # A list may be one word, as in `S_1S_2…S_N`.
    likely = [it.is_characters or (it in said_text and not it.is_text) for it in lists]
    for choice in islice(product(*((it, not it) for it in likely)), _MAX_TRIALS):
        for field, is_characters in zip(lists, choice, strict=True):
            field.is_characters = is_characters
        with suppress(MismatchError, KyoproError, KeyError):
            format_ = _format(layout)
            scopes = [test.scope for text in texts for test in parse(format_, text)]
            words = {field: all_words(field.name, scopes) for field in layout.fields if field is not layout.tests}
            if all(_is_one_word(field, words[field], scopes) for field in lists if field.is_characters):
                for field in words:
                    field.suffix = _suffix(field, words[field], field in said_text)
                return _constraints(_format(layout))
    return None


def _is_one_word(field: Field, words: list[str], scopes: Sequence[Scope]) -> bool:
    """Whether the words have the length of the list, as far as a single value gives that length."""
    lengths = all_words(field.count, scopes) if scopes and field.count in scopes[0] else []
    return not lengths or {str(len(word)) for word in words} <= set(lengths)


def _said_to_be_text(layout: Layout, sentences: Sequence[Sentence]) -> set[Field]:
    """The values that the statement calls strings. The samples cannot tell a string of digits from a number."""
    found = {field for field in layout.fields if field.is_text}
    declaring = {field.place for field in layout.fields}
    for place, sentence in enumerate(sentences):
        layout.anchor = place
        if place not in declaring and _OF_TEXT.search(sentence.shape) and "quer" not in sentence.shape:
            subject = re.split(r"\b(?:is|are|consists?|has|contains?) ", sentence.shape)[0]
            tokens = re.findall(r"(?<!length )F\d+", subject)
            found.update(it for token in tokens for name in symbols(sentence.part(token)) for it in layout.find(name))
        for huge in filter(None, map(HUGE_NUMBER.fullmatch, sentence.parts)):
            found.update(layout.find(Symbol(huge["name"])))
    return {field for field in found if field.name not in layout.size_names()}


def _suffix(field: Field, words: list[str], is_said_text: bool) -> str:
    if field.is_characters or not all(re.fullmatch(r"[-+]?\d+(?:\.\d+)?", word, re.ASCII) for word in words):
        return "s"
    if any("." in word for word in words):
        return "f"
    return "s" if is_said_text or any(re.match(r"0\d", word) for word in words) else ""


def _format(layout: Layout) -> model.InputFormat:
    return model.InputFormat(tuple(map(_block, layout.blocks)), layout.tests.name if layout.tests else "")


def _block(block: Block) -> model.Block:
    if isinstance(block, Rows):
        return model.Repeat(_read_size(block.count), tuple(map(_block, block.body)))
    if isinstance(block, Queries):
        return model.Query(_value(block.tag), tuple((tag, _line(fields)) for tag, fields in block.kinds.items()))
    return _line(block)


def _line(fields: list[Field]) -> model.Line:
    return model.Line(tuple(map(_value, fields)))


def _value(field: Field) -> model.Value:
    count = _read_size(field.count) if field.count and not field.is_characters else None
    return model.Value(field.name, count, field.suffix)


def _constraints(format_: model.InputFormat) -> Constraints:
    lines = [f"tests {format_.test_count}"] if format_.has_tests else []
    constraints = Constraints()
    for line in (*lines, *(f"input {fields_text(block)}" for block in format_.blocks)):
        constraints = with_line(constraints, line, Source.STATEMENT)
    return constraints
