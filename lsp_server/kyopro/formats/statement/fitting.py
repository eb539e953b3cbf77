"""Choosing the reading of the format that fits the samples, and finding the type of each value."""

import re
from collections.abc import Iterable, Sequence
from itertools import islice, product

from kyopro.base.errors import KyoproError
from kyopro.formats import model
from kyopro.formats.constraints import Constraints, Source
from kyopro.formats.expressions import read_expression
from kyopro.formats.format_notation import fields_text
from kyopro.formats.notation import with_line
from kyopro.formats.parsing import MismatchError, all_words, parse, words_by_line
from kyopro.formats.statement.fields import Block, Field, Layout, Queries, Rows
from kyopro.formats.statement.formulas import symbols
from kyopro.formats.statement.sentences import Sentence

_MAX_TRIALS = 32
_OF_TEXT = re.compile(r"\b(?:strings?|characters?|letters?|consist(?:s|ing)? of (?:[CF]\d+|digits)|length of F\d+)\b")


def fitting_layout(
    layouts: Iterable[Layout], samples: Sequence[str], sentences: Sequence[Sentence]
) -> tuple[Layout, Constraints] | None:
    """The first layout that reads every sample, and constraints that hold its format."""
    texts = [words_by_line(sample) for sample in samples]
    for layout in layouts:
        said_text = _said_to_be_text(layout, sentences)
        lists = [field for field in layout.fields if field.count]
        # A list may be one word, as in `S_1S_2…S_N`.
        likely = [it.is_characters or (it in said_text and not it.is_text) for it in lists]
        for choice in islice(product(*((it, not it) for it in likely)), _MAX_TRIALS):
            for field, is_characters in zip(lists, choice, strict=True):
                field.is_characters = is_characters
            try:
                format_ = _format(layout)
                scopes = [test.scope for text in texts for test in parse(format_, text)]
                for field in layout.fields:
                    if field is not layout.tests:
                        field.suffix = _suffix(field, all_words(field.name, scopes), field in said_text)
                return layout, _constraints(_format(layout))
            except (MismatchError, KyoproError, KeyError):
                continue
    return None


def _said_to_be_text(layout: Layout, sentences: Sequence[Sentence]) -> set[Field]:
    """The samples cannot tell a string of digits from a number."""
    found = {field for field in layout.fields if field.is_text}
    declaring = {field.place for field in layout.fields}
    for layout.anchor, sentence in enumerate(sentences):
        if layout.anchor not in declaring and _OF_TEXT.search(sentence.shape) and "quer" not in sentence.shape:
            subject = re.split(r"\b(?:is|are|consists?|has|contains?) ", sentence.shape)[0]
            tokens = re.findall(r"(?<!length )F\d+", subject)
            found.update(it for token in tokens for name in symbols(sentence.part(token)) for it in layout.find(name))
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
        return model.Repeat(read_expression(block.count), tuple(map(_block, block.body)))
    if isinstance(block, Queries):
        return model.Query(_value(block.tag), tuple((tag, _line(fields)) for tag, fields in block.kinds.items()))
    return _line(block)


def _line(fields: list[Field]) -> model.Line:
    return model.Line(tuple(map(_value, fields)))


def _value(field: Field) -> model.Value:
    count = read_expression(field.count) if field.count and not field.is_characters else None
    return model.Value(field.name, count, field.suffix)


def _constraints(format_: model.InputFormat) -> Constraints:
    lines = [f"tests {format_.test_count}"] if format_.has_tests else []
    constraints = Constraints()
    for line in (*lines, *(f"input {fields_text(block)}" for block in format_.blocks)):
        constraints = with_line(constraints, line, Source.STATEMENT)
    return constraints
