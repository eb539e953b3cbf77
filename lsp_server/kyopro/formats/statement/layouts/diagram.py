"""The format as AtCoder gives it: a picture of the input, with names in place of values and dots for repetition."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby, product
from typing import cast

from kyopro.formats.statement.layouts.arithmetic import span_size
from kyopro.formats.statement.layouts.fields import Block, Layout, Queries, Rows
from kyopro.formats.statement.layouts.query_forms import Form, add_kind, query_form
from kyopro.formats.statement.pages.marks import MARKED, NO_MARKS, SIGNS
from kyopro.formats.statement.text.formulas import SYMBOL, NotUnderstoodError, Symbol, symbol

_MAX_LINES = 80
_DOTS = Symbol("…")
# In plain text, a line that ends with a space runs into the next.
_LOST_BREAK = re.compile(r"(?<=⟦[A-Za-z]⟧) (?=⟦[A-Za-z]+_)|(?<=⟦⋮⟧) (?=⟦[A-Za-z])")
_TOKEN = re.compile(rf"{SYMBOL.pattern}|([…⋮⋱:：.・*]+)|[^\s,]")


@dataclass(frozen=True)
class _Run:
    """Nodes that are repeated. Their subscript that runs from `first` to `last` is written as `*`."""

    body: tuple[_Node, ...]
    first: str
    last: str


_Node = Symbol | _Run | tuple["_Node", ...]
"""A tuple of nodes is one line."""


def is_diagram_line(line: str) -> bool:
    outside = "".join(MARKED.split(line)[::2])
    has_prose = re.search(r"[a-z]{2}|[ぁ-鿿、。]", outside)
    return len(line) < 400 and not has_prose and not re.search(rf"⟦[^⟧]*[^⟦][{SIGNS}]|^\(", line)


def diagram_layouts(lines: Sequence[str], forms: Sequence[Form]) -> Iterator[Layout]:
    """The readings of the pictures in an Input section. `forms` are the types of query that its prose names."""
    pictures = [list(group) for is_picture, group in groupby(lines, is_diagram_line) if is_picture]
    if pictures and len(lines) < _MAX_LINES:
        parted = [[part for line in picture for part in _LOST_BREAK.split(line)] for picture in pictures]
        for depth, drawn in product((9, 2, 1), [pictures] if parted == pictures else [pictures, parted]):
            with suppress(NotUnderstoodError):
                yield _layout(drawn, forms, depth)


def _layout(pictures: list[list[str]], forms: Sequence[Form], depth: int) -> Layout:
    layout = Layout()
    waiting = pictures[1:]

    def blocks(nodes: Sequence[_Node], first: str = "") -> list[Block]:
        found: list[Block] = []
        for node in nodes:
            if not isinstance(node, _Run):
                found.append(_line(node, layout, first))
                continue
            count, stand_in = span_size(node.first, node.last, layout), _stand_in(node)
            later = [query_form(line) for picture in waiting for line in picture] or list(forms)
            if stand_in and waiting and not (later[0] and all(later)):
                is_tests = len(found) == len(layout.fields) == 1 and count == layout.fields[0].name and not first
                is_tests = is_tests and node is nodes[-1] and not re.match("quer|op|event", stand_in)
                body = blocks(_nodes(waiting.pop(0), depth), "" if is_tests else node.first)
                if is_tests:
                    layout.tests = layout.fields[0]
                    return body
                found.append(Rows(count, body))
            elif stand_in and len(later) > 1:
                waiting.clear()
                queries = Queries(layout.add("op"), {})
                for form in filter(None, later):
                    add_kind(queries, form, layout)
                found.append(Rows(count, [queries]))
            else:
                found.append(Rows(count, blocks(node.body, node.first)))
        return found

    layout.blocks = blocks(_nodes(pictures[0], depth))
    if waiting and len(layout.fields) == 1 and layout.fields[0].name == "T":
        layout.tests = layout.fields[0]
        layout.blocks = blocks(_nodes(waiting.pop(0), depth))
    return layout


def _stand_in(run: _Run) -> str:
    """The word in rows such as `query_i`, whose format is given later. Other rows give an empty string."""
    names = _symbols(run)
    return names[0].base.lower() if len(names) == 1 and len(names[0].base) > 1 else ""


def _line(node: _Node, layout: Layout, first: str) -> Block:
    fields = []
    for item in cast("tuple[_Node, ...]", node):
        names = _symbols(item)
        if len(names) != 1 or (isinstance(item, _Run) and isinstance(item.body[0], _Run)):
            raise NotUnderstoodError
        count = span_size(item.first, item.last, layout) if isinstance(item, _Run) else ""
        labels = tuple(None if it == "*" or (first and it == "i") else it for it in names[0].indices)
        fields.append(field := layout.add(names[0].base, labels))
        field.count, field.is_repeated = count, bool(first)
        field.first = int(item.first if isinstance(item, _Run) else first or 1)
    return fields


def _nodes(picture: list[str], depth: int) -> tuple[_Node, ...]:
    text = "\n".join(picture).translate(NO_MARKS)
    text = re.sub(r"(?i)\b(query|case|test) ?(\d|[A-Z])\b", r"\1_{\2}", text)
    if re.search(r"_\{1[A-Z]\}", text):
        text = re.sub(r"_\{([1-9A-Z])([1-9A-Z])\}", r"_{\1,\2}", text)
    lines: list[list[Symbol]] = []
    for line in text.split("\n"):
        tokens = list(_TOKEN.finditer(line))
        if not tokens or not all(found[1] or found[3] for found in tokens):
            raise NotUnderstoodError
        names = [symbol(found) if found[1] else _DOTS for found in tokens]
        if lines and "⋮" not in line and _continues(lines[-1], names[0], depth):
            lines[-1] += names
        else:
            lines.append(names)
    return _folded([_DOTS if set(line) == {_DOTS} else _folded(line) for line in lines])


def _continues(line: list[Symbol], following: Symbol, depth: int) -> bool:
    """Whether `following` belongs to the line, which plain text has broken between two formulas that touch.

    Only items with at least `depth` subscripts are joined in this way.
    """
    last = next((it for it in reversed(line) if it != _DOTS), _DOTS)
    if len(last.indices) < depth or (_DOTS in line and line[-1] != _DOTS):
        return False
    return following == _DOTS or (following.base, following.indices[:-1]) == (last.base, last.indices[:-1])


def _folded(nodes: Sequence[_Node]) -> tuple[_Node, ...]:
    """Replaces `x_1 x_2 … x_n`, and also `x_1 x_2 x_3`, by a run. The items may be names, lines or groups of lines."""
    # The dots between groups can be read only after those inside the groups.
    done = _without_dots(_without_dots([node for node, _ in groupby(nodes)]))
    if _DOTS in done:
        raise NotUnderstoodError
    folded: list[_Node] = []
    for _, group in groupby(done, _outline):
        alike = list(group)
        with suppress(NotUnderstoodError):
            run = _run(alike[:1], alike[-1:])
            if len(alike) > 2 and (run.first, run.last) == ("1", str(len(alike))):
                alike = [run]
        folded += alike
    return tuple(folded)


def _without_dots(nodes: list[_Node]) -> list[_Node]:
    done: list[_Node] = []
    while nodes:
        node = nodes.pop(0)
        periods = range(1, min(len(done), 4) + 1) if node == _DOTS else ()
        if not (period := next((n for n in periods if _are_alike(done[-n:], nodes[:n])), 0)):
            done.append(node)
            continue
        first, last = done[-period:], nodes[:period]
        while _are_alike(done[-period:], last) and _is_step(done[-period:], last):
            first, done = done[-period:], done[:-period]
        while _are_alike(nodes[:period], first) and _is_step(first, nodes[:period]):
            last, nodes = nodes[:period], nodes[period:]
        done.append(_run(first, last))
    return done


def _outline(node: _Node) -> object:
    if isinstance(node, Symbol):
        return node.base, len(node.indices)
    return [*map(_outline, node.body)] if isinstance(node, _Run) else tuple(map(_outline, node))


def _are_alike(some: Sequence[_Node], others: Sequence[_Node]) -> bool:
    return bool(some) and _outline(tuple(some)) == _outline(tuple(others))


def _symbols(node: _Node) -> list[Symbol]:
    if isinstance(node, Symbol):
        return [node]
    return [name for item in (node.body if isinstance(node, _Run) else node) for name in _symbols(item)]


def _differences(first: Sequence[_Node], last: Sequence[_Node]) -> list[tuple[str, str]]:
    names = zip(_symbols(tuple(first)), _symbols(tuple(last)), strict=True)
    return [(a, b) for one, other in names for a, b in zip(one.indices, other.indices, strict=True) if a != b]


def _is_step(first: Sequence[_Node], last: Sequence[_Node]) -> bool:
    return len(set(_differences(first, last))) == 1


def _run(first: Sequence[_Node], last: Sequence[_Node]) -> _Run:
    if not _is_step(first, last):
        raise NotUnderstoodError
    return _Run(tuple(map(_general, first, last)), *_differences(first, last)[0])


def _general(first: _Node, last: _Node) -> _Node:
    if isinstance(first, Symbol) and isinstance(last, Symbol):
        return Symbol(first.base, tuple(a if a == b else "*" for a, b in zip(first.indices, last.indices, strict=True)))
    if isinstance(first, _Run) and isinstance(last, _Run):
        # The rows of a triangle differ in length, which a format cannot say.
        if first.first != last.first or first.last.partition("_")[0] != last.last.partition("_")[0]:
            raise NotUnderstoodError
        return _Run(tuple(map(_general, first.body, last.body)), first.first, first.last)
    assert isinstance(first, tuple) and isinstance(last, tuple)
    return tuple(map(_general, first, last))  # type: ignore[arg-type]
