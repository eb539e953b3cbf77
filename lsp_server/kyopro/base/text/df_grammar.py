"""The grammar of what follows `df` and `st`, over the tokens of either language.

fields   = field {"," field}
field    = (name | "(" fields ")" | "(" query ")") {"[" size "]" | "-1" | ":" suffix ["(" size {"," size} ")"]}
query    = name "=" word [fields] {"|" word [fields]}
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kyopro.base.text.brackets import after_closer, outer_indices

GRAPH = re.compile(r"(?P<weighted>w?)(?P<kind>graph|digraph|tree)(?P<from_zero>0?)")
QUERY_WORD = re.compile(r'0|[1-9][0-9]{0,8}|[A-Za-z]\w*|"[!#-\[\]-~]+"', re.ASCII)
_CLOSER_OF = {"(": ")", "[": "]"}
_MAX_DEPTH = 8


class Field(NamedTuple):
    """A name, or a row of names in brackets. A row's suffix and `-1` are passed on to its members."""

    name: str
    members: tuple[Field, ...] = ()
    sizes: tuple[range, ...] = ()
    suffix: str = ""
    arguments: tuple[range, ...] = ()
    """The sizes in `g:graph(n,m)`."""
    less_one: bool = False
    kinds: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """For a row of queries, each type's first word and the names that follow it. The first member is that word."""


class GrammarError(Exception):
    def __init__(self, message: str, index: int) -> None:
        super().__init__(message)
        self.index = index
        """The index of the token that does not fit."""


def parse_fields(tokens: Sequence[str], span: range, is_name: Callable[[str], bool]) -> tuple[Field, ...]:
    """`span` is the whole statement, including `df` or `st`. The ranges in the result index `tokens`."""
    parser = _Parser(tokens, span, is_name)
    fields = parser.fields(0)
    if parser.token:
        raise parser.error(f"{parser.word} expects a comma before {parser.token}")
    return fields


def starts_with_row(tokens: Sequence[str], index: int) -> bool:
    """Whether the word at `index` goes on as in `df (a,b)[n]`."""
    if index + 1 >= len(tokens) or tokens[index + 1] != "(":
        return False
    end = after_closer(tokens, index + 1)
    return end is not None and end < len(tokens) and tokens[end] in ("[", ":")


def named_fields(fields: Iterable[Field], outer: int = 0) -> Iterator[tuple[Field, int]]:
    """Each name's field, with its number of dimensions."""
    for field in fields:
        depth = outer + len(field.sizes)
        yield from named_fields(field.members, depth) if field.members else [(field, depth)]


class _Parser:
    def __init__(self, tokens: Sequence[str], span: range, is_name: Callable[[str], bool]) -> None:
        self.tokens, self.index, self.stop, self.is_name = tokens, span.start + 1, span.stop, is_name
        self.word = tokens[span.start]

    @property
    def token(self) -> str:
        return self.tokens[self.index] if self.index < self.stop else ""

    def error(self, message: str) -> GrammarError:
        return GrammarError(message, self.index)

    def _takes(self, token: str) -> bool:
        if self.token != token:
            return False
        self.index += 1
        return True

    def fields(self, depth: int) -> tuple[Field, ...]:
        fields = [self._field(depth)]
        while self._takes(","):
            fields.append(self._field(depth))
        return tuple(fields)

    def _field(self, depth: int) -> Field:
        field = self._row(depth) if self.token == "(" else self._name()
        label = field.name or "a row"
        while True:
            if self.token == "[":
                field = field._replace(sizes=(*field.sizes, *self._sizes(label, 1)))
            elif not field.less_one and self._takes("-"):
                if not self._takes("1"):
                    raise self.error(f"{self.word} can only subtract 1, as in k-1")
                field = field._replace(less_one=True)
            elif not field.suffix and self._takes(":"):
                field = self._with_suffix(field, label)
            else:
                break
        if field.members and not field.sizes:
            raise self.error("a row needs a count, as in (a,b)[n]")
        if field.kinds and (field.suffix or field.less_one):
            raise self.error("a suffix or -1 of a query goes on each of its names")
        if len(field.sizes) > _MAX_DEPTH:
            raise self.error(f"{label} has more than {_MAX_DEPTH} sizes")
        if field.arguments and (depth or field.sizes or field.less_one):
            raise self.error("a graph takes no [size] or -1, and cannot stand in a row")
        return _passed_on(field, field.suffix, field.less_one)

    def _name(self) -> Field:
        name = self.token
        if not self.is_name(name):
            raise self.error(f"{self.word} needs a name after each comma")
        if not name.replace("$", "_").isidentifier():
            raise self.error(f"{name} is not a name; it may contain a full-width character")
        self.index += 1
        return Field(name)

    def _row(self, depth: int) -> Field:
        if depth == _MAX_DEPTH:
            raise self.error(f"rows are nested more than {_MAX_DEPTH} deep")
        self.index += 1
        is_query = self.index + 1 < self.stop and self.tokens[self.index + 1] == "="
        row = self._query(depth + 1) if is_query else Field("", self.fields(depth + 1))
        if not self._takes(")"):
            raise self.error(f"a row expects a comma or ) before {self.token or 'the end of the line'}")
        return row

    def _query(self, depth: int) -> Field:
        tag = self._name()
        self.index += 1
        members: dict[str, Field] = {}
        kinds: dict[str, tuple[str, ...]] = {}
        while not kinds or self._takes("|"):
            if not QUERY_WORD.fullmatch(self.token) or (word := self.token.strip('"')) in kinds:
                raise self.error('each type of query starts with a word of its own, as in (op=1 x|2 l,r|"?")[q]')
            self.index += 1
            fields = () if self.token in ("|", ")") else self.fields(depth)
            kinds[word] = tuple(field.name for field in fields)
            for field in fields:
                if field.members or len(field.sizes) > 1:
                    raise self.error("a query is one line, so it cannot hold rows")
                if kinds[word].count(field.name) > 1:
                    raise self.error(f"{self.word} names {field.name} twice")
                if self._spelling(members.setdefault(field.name, field)) != self._spelling(field):
                    raise self.error(f"{field.name} differs from one type of query to another")
        suffix = "" if all(word.isdigit() and str(int(word)) == word for word in kinds) else "s"
        return Field("", (tag._replace(suffix=suffix), *members.values()), kinds=tuple(kinds.items()))

    def _spelling(self, field: Field) -> object:
        return field.suffix, field.less_one, [self.tokens[index] for size in field.sizes for index in size]

    def _with_suffix(self, field: Field, label: str) -> Field:
        suffix = self.token
        if not suffix.isidentifier():
            raise self.error(f"{label} has a colon with no suffix after it")
        self.index += 1
        graph = GRAPH.fullmatch(suffix)
        if not graph or self.token != "(":
            return field._replace(suffix=suffix)
        return field._replace(suffix=suffix, arguments=self._sizes(suffix, 1 if graph["kind"] == "tree" else 2))

    def _sizes(self, label: str, count: int) -> tuple[range, ...]:
        opener, end = self.token, after_closer(self.tokens, self.index, self.stop)
        if end is None or self.tokens[end - 1] != _CLOSER_OF[opener]:
            raise self.error(f"a {opener} is not closed on this line")
        commas = [at for at in outer_indices(self.tokens, range(self.index + 1, end - 1)) if self.tokens[at] == ","]
        sizes = [range(before + 1, after) for before, after in pairwise([self.index, *commas, end - 1])]
        if len(sizes) != count or not all(sizes) or any(self.tokens[size[-1]] in "+-*/%<<>>&|^=:" for size in sizes):
            wanted = "a size" if count == 1 else "two sizes"
            raise self.error(f"{label} needs {wanted} between {opener} and {_CLOSER_OF[opener]}")
        self.index = end
        return tuple(sizes)


def _passed_on(field: Field, suffix: str, less_one: bool) -> Field:
    members = tuple(_passed_on(member, suffix, less_one) for member in field.members)
    return field._replace(members=members, suffix=field.suffix or suffix, less_one=field.less_one or less_one)
