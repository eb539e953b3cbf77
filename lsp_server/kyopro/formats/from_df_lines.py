"""The format that the user's own `df` lines give."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile

from kyopro.base.errors import KyoproError
from kyopro.base.text.df_grammar import GrammarError, parse_fields
from kyopro.formats.constraints import Constraints, Fact, Source
from kyopro.formats.df_fields import blocks_of
from kyopro.formats.expressions import expression_text, read_expression
from kyopro.formats.format_notation import fields_text
from kyopro.formats.model import Block, Graph, InputFormat, Line, Repeat, Value, walk, with_values
from kyopro.formats.notation import with_line
from kyopro.formats.parsing import Lines, MismatchError, parse, read_blocks, words_by_line
from kyopro.formats.value_types import typed

_DF = re.compile(r"(?:^|[;{])[ \t]*(df[ \t(][^;\r\n]*?)[ \t]*(?=[;\r\n]|$|#| //)", re.MULTILINE)
_TOKEN = re.compile(r'\w+|"[^"]*"|\'[^\']*\'|<<|//|\S')
_MAX_FIELDS = 30


def from_df_lines(solution: str, samples: Sequence[str]) -> Constraints | None:
    """The constraints that the solution's `df` lines give. The lines must read a whole sample or a whole test."""
    with suppress(GrammarError, KyoproError):
        statements = [_blocks(text) for text in _DF.findall(solution.removeprefix("\ufeff"))]
        read = [block for statement in statements for block in statement]
        if not samples or not 0 < len(read) <= _MAX_FIELDS:
            return None
        names = {value.name for value, _ in walk(read)}
        # The lines may read the whole input, or one test. In that case, one of them may read the count of tests.
        readings = [("", read), (next(name for name in ("t", "tests", "t_") if name not in names), read)]
        for block in read:
            if isinstance(block, Line) and len(block.values) == 1 and block.has_only_scalars:
                readings.insert(1, (block.values[0].name, [it for it in read if it is not block]))
        for test_count, blocks in readings:
            with suppress(KyoproError):
                if constraints := _fitted(test_count, blocks, list(map(words_by_line, samples))):
                    return constraints
    return None


def _blocks(statement: str) -> list[Block]:
    tokens = _TOKEN.findall(statement)
    fields = parse_fields(tokens, range(len(tokens)), str.isidentifier)
    return list(blocks_of(fields, lambda span: read_expression("".join(tokens[span.start : span.stop]))))


def _fitted(test_count: str, blocks: Sequence[Block], samples: Sequence[Lines]) -> Constraints | None:
    """The constraints of the first layout of these blocks that fits the samples. A graph becomes rows of edges."""
    names = {value.name for value, _ in walk(blocks)}
    rules, parts = [], list[Value | Block]()
    for block in blocks:
        if isinstance(block, Graph):
            ends = [f"{block.name}_{end}" if end in names else end for end in ("uvw" if block.is_weighted else "uv")]
            names.update(ends)
            edges = read_expression(str(block.edges))
            parts.append(Repeat(edges, (Line(tuple(map(Value, ends))),)))
            count = expression_text(block.vertices)
            first, last = ("0", f"{count}-1") if block.is_from_zero else ("1", count)
            if block.is_tree:
                rules.append(f"tree({ends[0]}, {ends[1]}, {first}..{last})")
        else:
            parts += block.values if isinstance(block, Line) else [block]
    # Writing the parts in the notation checks that each size is read before it is used.
    _constraints(test_count, [Line((it,)) if isinstance(it, Value) else it for it in parts], [])
    for layout in _layouts(parts, (), samples, 1 if test_count else 0):
        with suppress(MismatchError):
            tests = [test.scope for lines in samples for test in parse(InputFormat(layout, test_count), lines)]
            format_ = InputFormat(typed(layout, tests), test_count)
            return replace(_constraints(test_count, format_.blocks, rules), format=Fact(format_, Source.DF_LINE))
    return None


def _constraints(test_count: str, blocks: Sequence[Block], rules: Sequence[str]) -> Constraints:
    lines = [f"tests {test_count}"] if test_count else []
    lines += [f"input {fields_text(block)}" for block in with_values(blocks, lambda it: Value(it.name, it.count))]
    constraints = Constraints()
    for line in (*lines, *rules):
        constraints = with_line(constraints, line, Source.DF_LINE)
    return constraints


def _layouts(
    parts: Sequence[Value | Block], start: tuple[Block, ...], samples: Sequence[Lines], first_line: int
) -> Iterator[tuple[Block, ...]]:
    """Each way to break the parts into lines that fits the samples, since `df` does not say where lines end."""
    try:
        for lines in samples:
            read_blocks(start, lines, first_line, {})
    except MismatchError:
        return
    if not parts:
        yield start
    elif not isinstance(first := parts[0], Value):
        yield from _layouts(parts[1:], (*start, first), samples, first_line)
    else:
        run = [it for it in takewhile(lambda part: isinstance(part, Value), parts) if isinstance(it, Value)]
        for width in range(1, len(run) + 1):
            yield from _layouts(parts[width:], (*start, Line(tuple(run[:width]))), samples, first_line)
        if first.count:
            column = Repeat(first.count, (Line((replace(first, count=None),)),))
            yield from _layouts(parts[1:], (*start, column), samples, first_line)
