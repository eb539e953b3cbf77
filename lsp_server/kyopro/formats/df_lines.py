"""A format written as `df` lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from kyopro.base.text.df_grammar import QUERY_WORD
from kyopro.formats.constraints import Constraints
from kyopro.formats.model import Block, Expression, Line, Query, Repeat, Value, walk, with_values
from kyopro.formats.widths import wide_names
from kyopro.languages.language import Language, Syntax


class DfLine(NamedTuple):
    text: str
    note: str
    """The part of the input that the line reads."""


def df_lines(constraints: Constraints, language: Language) -> list[DfLine]:
    """The lines to offer, the likeliest first."""
    if not constraints.format:
        return []
    wide, lengths = wide_names(constraints), constraints.lengths

    def completed(value: Value) -> Value:
        suffix = "l" if value.name in wide else value.suffix.replace("l", "")
        return replace(value, suffix=suffix, length=lengths.get(value.name))

    format_ = constraints.format.value
    format_ = replace(format_, blocks=with_values(format_.blocks, completed))
    writer = _Writer(language)
    if not format_.has_tests:
        return list(writer.line(format_.blocks, "the whole input"))
    count = Line((Value(format_.test_count),))
    lines = [*writer.line(format_.blocks, "one test"), *writer.line([count], "the number of tests")]
    if len(format_.blocks) == 1 and isinstance(format_.blocks[0], Line):
        # These tests may be plain rows after all, and this line is right either way.
        rows = Repeat(Expression(format_.test_count), format_.blocks)
        return [*(writer.line([count, rows], "the whole input") if writer.fields(rows) else ()), *lines]
    return lines


class _Writer:
    def __init__(self, language: Language) -> None:
        self.is_python = language.syntax is Syntax.PYTHON
        self.is_c = not (self.is_python or language.has_stl)

    def line(self, blocks: Sequence[Block], whole: str) -> Iterator[DfLine]:
        """The line for these blocks. It stops before the first block that `df` cannot read."""
        text, note, was_scalars = "", whole, False
        for block in blocks:
            fields = self.fields(block)
            if not fields:
                is_query = isinstance(block, Repeat) and isinstance(block.body[0], Query)
                note = f"{whole} up to the queries" if is_query else f"the start of {whole}"
                break
            is_scalars = isinstance(block, Line) and block.has_only_scalars
            # In Python a run of names is one line.
            text += ("df " if not text else "; df " if self.is_python and is_scalars and was_scalars else ",") + fields
            was_scalars = is_scalars
        if text:
            yield DfLine(text, note)

    def fields(self, block: Block) -> str | None:
        if isinstance(block, Line):
            is_mixed = len(block.values) > 1 and not block.has_only_scalars
            return None if self.is_python and is_mixed else self._values(block)
        if not isinstance(block, Repeat):
            return None
        if len(block.body) == 1 and isinstance(block.body[0], Query):
            query = self._query(block.body[0])
            return query and query + self._size(block.count)
        row = block.row
        if row and len(row.values) == 1 and (not self.is_python or row.values[0].count or row.values[0].suffix == "s"):
            return self._value(row.values[0], self._size(block.count))
        parts = [self._values(row)] if row else [None] if self.is_python else list(map(self.fields, block.body))
        # C has no rows of differing lengths.
        is_ragged = not row or any(value.count and value.count.names for value in row.values)
        if None in parts or (self.is_c and is_ragged):
            return None
        return f"({','.join(map(str, parts))}){self._size(block.count)}"

    def _query(self, query: Query) -> str | None:
        words = [word if QUERY_WORD.fullmatch(word) else f'"{word}"' for word, _ in query.kinds]
        rests = [self._values(line) for _, line in query.kinds]
        is_plain = not any(value.count or value.suffix == "s" for value, _ in walk([query])) and not query.tag.is_text
        # C has neither strings nor rows of differing lengths.
        if None in rests or not all(map(QUERY_WORD.fullmatch, words)) or (self.is_c and not is_plain):
            return None
        kinds = (f"{word} {rest}".strip() for word, rest in zip(words, rests, strict=True))
        return f"({query.tag.name}={'|'.join(kinds)})"

    def _values(self, line: Line) -> str | None:
        parts = [self._value(value, "") for value in line.values]
        return None if None in parts else ",".join(map(str, parts))

    def _value(self, value: Value, outer: str) -> str | None:
        sizes, suffix = outer + self._size(value.count), value.suffix
        if self.is_c and suffix == "s":
            return f"{value.name}{sizes}{self._size(value.length)}:c" if value.length else None
        return value.name + sizes + (f":{suffix}" if suffix and not (self.is_python and suffix == "l") else "")

    def _size(self, size: Expression | None) -> str:
        if not size:
            return ""
        text = re.sub(r"(?<![\w*])2\*\*(\w+|\([^()]*\))", r"(1<<\1)", str(size))
        text = re.sub(r"(\w+)\*\*2\b", r"\1*\1", text)
        text = re.sub(r"^\((1<<\w+)\)$", r"\1", text)
        return f"[{text}]" if self.is_python else re.sub(r"len\((\w+)\)", r"\1.size()", f"[{text}]").replace("//", "/")
