"""`[rand]`, `[}` and `[500}`, in C++, Python and any other text."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache, partial
from random import Random

from kyopro.base.text.brackets import CLOSERS, OPENERS
from kyopro.base.text.edits import Edit, Position
from kyopro.editing.shorthand.dialects import Dialect, dialect_of
from kyopro.editing.shorthand.expansion import Expansion, MalformedError, Marker, malformed
from kyopro.library.document import Document

_MARKER = re.compile(r"\[(?:rand\]|([0-9]*)\})")
# In a script, `[}]` and `[0}a-z]` are character classes. `[500}]` is not: its `]` was auto-closed.
_REST_OF_CLASS = re.compile(r"[^\s\[]*\]")
_TEXT_TOKEN = re.compile(r"\[[0-9]*\}|\S")
_SIX_DIGITS = range(100000, 1000000)
_MAX_DIGITS = 19


class Dice:
    """The source of one expansion's random numbers. It does not repeat a six-digit number."""

    def __init__(self, seed: int | None = None) -> None:
        self.random = Random(seed)
        self._used: set[int] = set()

    def six_digits(self) -> int:
        while (number := self.random.choice(_SIX_DIGITS)) in self._used:
            if len(self._used) == len(_SIX_DIGITS):
                self._used.clear()
        self._used.add(number)
        return number


def random_expansions(document: Document, lines: Iterable[int], dice: Dice) -> Iterator[Expansion]:
    dialect = dialect_of(document)
    surplus = cache(partial(_before_surplus_bracket, document))
    for number in (it for it in lines if "[" in document.lines[it]):
        for found in _MARKER.finditer(document.lines[number]):
            start, end, bound = Position(number, found.start()), Position(number, found.end()), found[1]
            if not (_in_code(document, dialect, Marker(found[0][1:-1], start, end)) if dialect else _in_text(found)):
                continue
            if document.lines[number].startswith("}]", end.column - 1) and start in surplus():
                end = Position(number, end.column + 1)
            if bound and not (len(bound) <= _MAX_DIGITS and int(bound)):
                limit = f"at most {_MAX_DIGITS} digits long" if bound.strip("0") else "at least 1"
                yield malformed(start, end, MalformedError(f"the bound must be {limit}", "[rand]"))
            else:
                value = dice.random.randrange(int(bound)) if bound else dice.six_digits()
                yield Expansion(start, end, (Edit(start, end, str(value)),))


def _before_surplus_bracket(document: Document) -> set[Position]:
    """The starts of the markers such as `[500}` after which an editor's auto-closed `]` was left behind."""
    surplus: set[Position] = set()
    opened: list[str] = []
    # A `]` after a marker is first taken to close a bracket, as in `a[[9}]`. A later `]` too many shows otherwise.
    doubtful: list[Position] = []
    marker = None
    for position, token in _tokens(document):
        if token in OPENERS:
            opened.append(token)
        elif token == "]" and opened[-1:] != ["["]:
            if marker or doubtful:
                surplus.add(marker or doubtful.pop())
        elif token in CLOSERS:
            del opened[-1:]
            if marker and token == "]":
                doubtful.append(marker)
        marker = position if _MARKER.fullmatch(token) else None
    return surplus


def _tokens(document: Document) -> Iterator[tuple[Position, str]]:
    for number, text in enumerate(document.lines):
        if document.language.syntax:
            line = document.source.lexed[number]
            yield from ((Position(number, at), token) for at, token in zip(line.columns, line.tokens, strict=True))
        else:
            yield from ((Position(number, it.start()), it[0]) for it in _TEXT_TOKEN.finditer(text))


def _in_text(found: re.Match[str]) -> bool:
    text = found.string
    if found[0] != "[rand]":
        is_auto_closed = len(found[1].lstrip("0")) > 1 and text.startswith("]", found.end())
        return is_auto_closed or not _REST_OF_CLASS.match(text, found.end())
    start = found.start()
    while start and (text[start - 1].isalnum() or text[start - 1] == "_"):
        start -= 1
    # `v[rand]` is a subscript, but `-s[rand]` is an option with its value.
    is_subscript = start < found.start() and text[start - 1 : start] != "-"
    return not is_subscript and (text[start - 1 : start] != "]" or text.endswith("[rand]", 0, start))


def _in_code(document: Document, dialect: Dialect, marker: Marker) -> bool:
    lexed, (line, column) = document.source.lexed, marker.start
    tokens, columns = lexed[line].tokens, lexed[line].columns
    place = bisect_left(columns, column)
    if columns[place : place + 1] != (column,):
        return False  # The marker is in a comment or a literal.
    end = place + (3 if marker.name == "rand" else 1)
    earlier = (lexed[number].tokens for number in range(line - 1, -1, -1))
    later = (lexed[number].tokens for number in range(line + 1, len(lexed)))
    before = tokens[place - 1 : place] or next(filter(None, earlier), ("",))
    after = tokens[end : end + 1] or next(filter(None, later), ("",))
    return dialect.is_random_marker(document, marker, before[-1], after[0])
