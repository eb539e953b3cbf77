"""The fields of a `df` line, as the blocks of a format."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from kyopro.base.text.df_grammar import GRAPH, Field
from kyopro.formats.model import Block, Expression, Graph, Line, Query, Repeat, Value


def blocks_of(fields: Sequence[Field], size: Callable[[range], Expression]) -> Iterator[Block]:
    """Each run of plain names is one line, and so is each array and each row. `size` reads a size's tokens."""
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
    elif field.kinds:
        tag, *others = (_value(member, size) for member in field.members)
        values = {value.name: value for value in others}
        kinds = tuple((word, Line(tuple(values[name] for name in names))) for word, names in field.kinds)
        body, counts = (Query(tag, kinds),), field.sizes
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
    needs_brackets = not re.fullmatch(r"[\w+*/.-]+|\([^()]*\)", str(vertices))
    count = edges[0] if edges else Expression(f"({vertices})-1" if needs_brackets else f"{vertices}-1")
    is_directed = found["kind"] == "digraph"
    is_weighted, is_from_zero = bool(found["weighted"]), bool(found["from_zero"])
    return Graph(field.name, vertices, count, is_directed, is_weighted, is_from_zero, is_tree=not edges)
