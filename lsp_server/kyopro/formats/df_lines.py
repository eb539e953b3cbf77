"""A format written as `df` lines."""

import ast
import re
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from functools import reduce
from typing import NamedTuple

from kyopro.base.text.df_grammar import QUERY_WORD
from kyopro.formats.constraints import Constraints
from kyopro.formats.expressions import tree_of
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
    writer = _writer_for(language)
    if not format_.has_tests:
        return writer.line(format_.blocks, "the whole input")
    count = Line((Value(format_.test_count),))
    lines = writer.line(format_.blocks, "one test") + writer.line([count], "the number of tests")
    if len(format_.blocks) == 1 and isinstance(format_.blocks[0], Line):
        # These tests may be plain rows after all, and this line is right either way.
        as_rows = writer.line([count, Repeat(Expression(format_.test_count), format_.blocks)], "the whole input")
        return [it for it in as_rows if it.note == "the whole input"] + lines
    return lines


class _UnreadableError(Exception):
    """The language's `df` has no form for a block."""


class _Writer:
    """Writes the lines for C++, which can read the most."""

    def line(self, blocks: Sequence[Block], whole: str) -> list[DfLine]:
        """The line for these blocks, if any. It stops before the first block that `df` cannot read."""
        text, note = "", whole
        for place, block in enumerate(blocks):
            try:
                text += (self.separator(blocks[place - 1], block) if place else "df ") + self.fields(block)
            except _UnreadableError:
                is_query = isinstance(block, Repeat) and block.query
                note = f"{whole} up to the queries" if is_query else f"the start of {whole}"
                break
        return [DfLine(text, note)] if text else []

    def separator(self, before: Block, after: Block) -> str:
        return ","

    def fields(self, block: Block) -> str:
        if isinstance(block, Line):
            return self.values(block)
        if not isinstance(block, Repeat):
            raise _UnreadableError
        return self.query(block.query) + self.size(block.count) if block.query else self.rows(block)

    def rows(self, repeat: Repeat) -> str:
        if repeat.row and len(repeat.row.values) == 1:
            return self.value(repeat.row.values[0], self.size(repeat.count))
        return f"({','.join(map(self.fields, repeat.body))}){self.size(repeat.count)}"

    def query(self, query: Query) -> str:
        words = [word if QUERY_WORD.fullmatch(word) else f'"{word}"' for word, _ in query.kinds]
        if not all(map(QUERY_WORD.fullmatch, words)):
            raise _UnreadableError
        kinds = (f"{word} {self.values(line)}".strip() for word, (_, line) in zip(words, query.kinds, strict=True))
        return f"({query.tag.name}={'|'.join(kinds)})"

    def values(self, line: Line) -> str:
        return ",".join(self.value(value, "") for value in line.values)

    def value(self, value: Value, outer: str) -> str:
        """`outer` holds the sizes that come before the value's own."""
        return value.name + outer + self.size(value.count) + (f":{value.suffix}" if value.suffix else "")

    def size(self, size: Expression | None) -> str:
        text = _size_text(size)
        if "**" in text:
            raise _UnreadableError
        return re.sub(r"len\((\w+)\)", r"\1.size()", text).replace("//", "/")


class _CWriter(_Writer):
    """C has neither strings nor rows of differing lengths."""

    def rows(self, repeat: Repeat) -> str:
        values = repeat.row.values if repeat.row else ()
        if not values or (len(values) > 1 and any(value.count and value.count.names for value in values)):
            raise _UnreadableError
        return super().rows(repeat)

    def query(self, query: Query) -> str:
        if any(value.count or value.suffix == "s" for value, _ in walk([query])) or query.tag.is_text:
            raise _UnreadableError
        return super().query(query)

    def value(self, value: Value, outer: str) -> str:
        if value.suffix != "s":
            return super().value(value, outer)
        if not value.length:
            raise _UnreadableError
        return f"{value.name}{outer}{self.size(value.count)}{self.size(value.length)}:c"

    def size(self, size: Expression | None) -> str:
        if size and "len(" in size.form:
            raise _UnreadableError
        return super().size(size)


class _PythonWriter(_Writer):
    """Python reads line by line, so the form of a `df` must match the layout of the input."""

    def separator(self, before: Block, after: Block) -> str:
        return "; df " if all(isinstance(it, Line) and it.has_only_scalars for it in (before, after)) else ","

    def fields(self, block: Block) -> str:
        if isinstance(block, Line) and len(block.values) > 1 and not block.has_only_scalars:
            raise _UnreadableError
        return super().fields(block)

    def rows(self, repeat: Repeat) -> str:
        if not repeat.row:
            raise _UnreadableError
        first, *others = repeat.row.values
        if not others and (first.count or first.suffix == "s"):
            return super().rows(repeat)
        return f"({self.values(repeat.row)}){self.size(repeat.count)}"

    def value(self, value: Value, outer: str) -> str:
        return super().value(value, outer).removesuffix(":l")

    def size(self, size: Expression | None) -> str:
        return _size_text(size)


def _writer_for(language: Language) -> _Writer:
    if language.syntax is Syntax.PYTHON:
        return _PythonWriter()
    return _Writer() if language.has_stl else _CWriter()


def _size_text(size: Expression | None) -> str:
    return f"[{ast.unparse(_Powers().visit(deepcopy(tree_of(size))))}]".replace(" ", "") if size else ""


class _Powers(ast.NodeTransformer):
    """Writes powers as contestants do: `1000`, `1<<n` and `n*n`."""

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        self.generic_visit(node)
        match node:
            case ast.BinOp(ast.Constant(2), ast.Pow(), exponent):
                return ast.BinOp(ast.Constant(1), ast.LShift(), exponent)
            case ast.BinOp(ast.Constant(int(base)), ast.Pow(), ast.Constant(int(places))) if places < 10:
                return ast.Constant(base**places)
            case ast.BinOp(factor, ast.Pow(), ast.Constant(int(count))) if 0 < count < 5:
                return reduce(lambda product, it: ast.BinOp(product, ast.Mult(), it), [factor] * count)
        return node
