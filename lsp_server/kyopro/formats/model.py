"""An input format: a sequence of blocks, each of whole lines."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property


@dataclass(frozen=True)
class Expression:
    """A size or a bound, such as `n-1`."""

    form: str
    """The expression in Python, with a blank for each name, as in `{0}-1`. With no names it may be any text."""
    names: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.form.format(*self.names) if self.names else self.form

    @property
    def name(self) -> str:
        """The name, if the expression is one name alone. Otherwise it is empty."""
        return self.names[0] if self.form == "{0}" else ""


@dataclass(frozen=True)
class Value:
    """A named value of the input: one word, or `count` words on one line."""

    name: str
    count: Expression | None = None
    suffix: str = ""
    """The type, as `df` writes it."""
    less_one: bool = False
    length: Expression | None = None
    """A string's length, where the input states it."""

    @property
    def is_text(self) -> bool:
        return self.suffix in ("s", "c")

    @property
    def is_integer(self) -> bool:
        return self.suffix in ("", "l")


@dataclass(frozen=True)
class Line:
    values: tuple[Value, ...]

    @property
    def has_only_scalars(self) -> bool:
        return not any(value.count for value in self.values)


@dataclass(frozen=True)
class Repeat:
    count: Expression
    body: tuple[Block, ...]

    @property
    def row(self) -> Line | None:
        """The body, if it is one line."""
        return self.body[0] if len(self.body) == 1 and isinstance(self.body[0], Line) else None

    @property
    def query(self) -> Query | None:
        """The body, if it is one query."""
        return self.body[0] if len(self.body) == 1 and isinstance(self.body[0], Query) else None


@dataclass(frozen=True)
class Query:
    """A line whose first word, the tag, decides what follows."""

    tag: Value
    kinds: tuple[tuple[str, Line], ...] = ()
    """Each type's first word and the values after it. With no types, any line fits, and is read whole as the tag."""

    def literal(self, word: str) -> str:
        """A type's first word as C++ and Python spell it."""
        return json.dumps(word) if self.tag.is_text else word


@dataclass(frozen=True)
class Graph:
    """Rows of edges that go into an adjacency list."""

    name: str
    vertices: Expression
    edges: Expression
    is_directed: bool
    is_weighted: bool
    is_from_zero: bool
    is_tree: bool


Block = Line | Repeat | Query | Graph


@dataclass(frozen=True)
class InputFormat:
    blocks: tuple[Block, ...]
    """The blocks of the whole input, or of one test where there are many."""
    test_count: str = ""
    """The name of the leading count of tests, if there is one."""

    @property
    def has_tests(self) -> bool:
        return bool(self.test_count)

    @cached_property
    def values(self) -> dict[str, Value]:
        """Each value by its name, in reading order, with the count of tests first."""
        count = {self.test_count: Value(self.test_count)} if self.has_tests else {}
        return count | {value.name: value for value, _ in walk(self.blocks)}

    @cached_property
    def queries(self) -> list[Query]:
        return [block for block in _all_blocks(self.blocks) if isinstance(block, Query)]

    @cached_property
    def dimensions(self) -> dict[str, tuple[Expression, ...]]:
        """The sizes of each value within one test, the outermost first."""
        return dict.fromkeys(self.values, ()) | {value.name: sizes for value, sizes in walk(self.blocks)}


def walk(blocks: Iterable[Block], outer: tuple[Expression, ...] = ()) -> Iterator[tuple[Value, tuple[Expression, ...]]]:
    """Each value in reading order, with all its dimensions."""
    for block in blocks:
        if isinstance(block, Line):
            yield from ((value, (*outer, value.count) if value.count else outer) for value in block.values)
        elif isinstance(block, Repeat):
            yield from walk(block.body, (*outer, block.count))
        elif isinstance(block, Query):
            yield block.tag, outer
            # The types of a query may share a value.
            yield from dict.fromkeys(walk((line for _, line in block.kinds), outer))


def _all_blocks(blocks: Iterable[Block]) -> Iterator[Block]:
    """Each block, followed by those inside it."""
    for block in blocks:
        yield block
        if isinstance(block, Repeat):
            yield from _all_blocks(block.body)


def size_names(blocks: Iterable[Block]) -> set[str]:
    """The names that some count or length depends on."""
    return {name for value, sizes in walk(blocks) for size in (*sizes, value.length) if size for name in size.names}


def with_values(blocks: Iterable[Block], change: Callable[[Value], Value]) -> tuple[Block, ...]:
    """The blocks, with `change` applied to each of their values."""
    return _mapped(blocks, change, lambda size: size)


def renamed(blocks: Iterable[Block], names: dict[str, str]) -> tuple[Block, ...]:
    def size(old: Expression) -> Expression:
        return Expression(old.form, tuple(names[name] for name in old.names))

    def value(old: Value) -> Value:
        count, length = old.count and size(old.count), old.length and size(old.length)
        return replace(old, name=names[old.name], count=count, length=length)

    return _mapped(blocks, value, size)


def _mapped(
    blocks: Iterable[Block], value: Callable[[Value], Value], count: Callable[[Expression], Expression]
) -> tuple[Block, ...]:
    def line(old: Line) -> Line:
        return Line(tuple(map(value, old.values)))

    def block(old: Block) -> Block:
        if isinstance(old, Repeat):
            return Repeat(count(old.count), tuple(map(block, old.body)))
        if isinstance(old, Query):
            return Query(value(old.tag), tuple((tag, line(rest)) for tag, rest in old.kinds))
        return line(old) if isinstance(old, Line) else old

    return tuple(map(block, blocks))
