"""A format written as `df` lines, and a `df` line as a format."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from kyopro.base.text.df_grammar import GRAPH, Field
from kyopro.formats.model import Block, Expression, Graph, InputFormat, Line, Query, Repeat, Value

NOTHING_FITS = "no input format fits the samples"


class DfLine(NamedTuple):
    text: str
    note: str
    """What it reads."""


def df_lines(format_: InputFormat, language: str) -> list[DfLine]:
    """The lines to offer, the likeliest first."""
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
    def __init__(self, language: str) -> None:
        self.language = language
        self.is_python = language == "python"

    def line(self, blocks: Sequence[Block], whole: str) -> Iterator[DfLine]:
        """It stops before a block that `df` cannot read."""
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
        row = block.row
        if row and len(row.values) == 1 and (not self.is_python or row.values[0].count or row.values[0].suffix == "s"):
            return self._value(row.values[0], self._size(block.count))
        parts = [self._values(row)] if row else [None] if self.is_python else list(map(self.fields, block.body))
        # C has no rows of differing lengths.
        is_ragged = not row or any(value.count and value.count.names for value in row.values)
        if None in parts or (self.language == "c" and is_ragged):
            return None
        return f"({','.join(map(str, parts))}){self._size(block.count)}"

    def _values(self, line: Line) -> str | None:
        parts = [self._value(value, "") for value in line.values]
        return None if None in parts else ",".join(map(str, parts))

    def _value(self, value: Value, outer: str) -> str | None:
        sizes, suffix = outer + self._size(value.count), value.suffix
        if self.language == "c" and suffix == "s":
            return f"{value.name}{sizes}{self._size(value.length)}:c" if value.length else None
        return value.name + sizes + (f":{suffix}" if suffix and not (self.is_python and suffix == "l") else "")

    def _size(self, size: Expression | None) -> str:
        return "" if not size else f"[{size}]" if self.is_python else f"[{size}]".replace("//", "/")


def blocks_of(fields: Sequence[Field], size: Callable[[range], Expression]) -> Iterator[Block]:
    """Each run of plain names is one line, and so is each array and each row. `size` gives the text of tokens."""
    for is_plain, run in groupby(fields, key=lambda field: not field.sizes and not field.arguments):
        if is_plain:
            yield Line(tuple(_value(field, size) for field in run))
        else:
            yield from (_graph(field, size) if field.arguments else _table(field, size) for field in run)


def _value(field: Field, size: Callable[[range], Expression]) -> Value:
    return Value(field.name, size(field.sizes[-1]) if field.sizes else None, field.suffix, field.less_one)


def _table(field: Field, size: Callable[[range], Expression]) -> Block:
    body: tuple[Block, ...]
    if not field.members:
        body, counts = (Line((_value(field, size),)),), field.sizes[:-1]
    elif any(member.members or len(member.sizes) > 1 for member in field.members):
        body, counts = tuple(blocks_of(field.members, size)), field.sizes
    else:
        body, counts = (Line(tuple(_value(member, size) for member in field.members)),), field.sizes
    for count in reversed(counts):
        body = (Repeat(size(count), body),)
    return body[0]


def _graph(field: Field, size: Callable[[range], Expression]) -> Graph:
    found = GRAPH.fullmatch(field.suffix)
    assert found
    vertices, *edges = map(size, field.arguments)
    less_one = Expression(
        f"{vertices}-1" if re.fullmatch(r"[\w+*/.-]+|\([^()]*\)", str(vertices)) else f"({vertices})-1"
    )
    is_directed = found["kind"] == "digraph"
    return Graph(
        field.name, vertices, [*edges, less_one][0], is_directed, bool(found["weighted"]), bool(found["from_zero"])
    )
