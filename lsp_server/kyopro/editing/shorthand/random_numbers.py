"""`[rand]`, `[}` and `[500}`, in C++, Python and any other text."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import cache, partial
from keyword import iskeyword
from random import Random

from kyopro.base.text.brackets import CLOSERS, OPENERS
from kyopro.base.text.edits import Edit, Position
from kyopro.editing.shorthand.expansion import Expansion, MalformedError, malformed
from kyopro.editing.shorthand.python_targets import is_bound_by_pattern
from kyopro.languages.cpp.shorthand_syntax import LAMBDA_CONTINUATIONS
from kyopro.languages.cpp.tokens import KEYWORDS, ends_operand
from kyopro.languages.language import Syntax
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
    is_marker = {Syntax.C: _in_cpp, Syntax.PYTHON: _in_python, None: _in_text}[document.language.syntax]
    is_bound = cache(lambda: document.is_python and is_bound_by_pattern(document.python, "rand"))
    surplus = cache(partial(_before_surplus_bracket, document))
    for number in lines:
        for found in _MARKER.finditer(document.lines[number]):
            if not is_marker(document, number, found) or (found[0] == "[rand]" and is_bound()):
                continue
            start, end, bound = Position(number, found.start()), Position(number, found.end()), found[1]
            if document.lines[number].startswith("}]", end.column - 1) and start in surplus():
                end = Position(number, end.column + 1)
            if bound and not (len(bound) <= _MAX_DIGITS and int(bound)):
                limit = f"at most {_MAX_DIGITS} digits long" if bound.strip("0") else "at least 1"
                yield malformed(start, end, MalformedError(f"the bound must be {limit}", "[rand]"), "")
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


def _in_text(document: Document, line: int, found: re.Match[str]) -> bool:
    text = document.lines[line]
    if found[0] != "[rand]":
        is_auto_closed = len(found[1].lstrip("0")) > 1 and text.startswith("]", found.end())
        return is_auto_closed or not _REST_OF_CLASS.match(text, found.end())
    start = found.start()
    while start and (text[start - 1].isalnum() or text[start - 1] == "_"):
        start -= 1
    # `v[rand]` is a subscript, but `-s[rand]` is an option with its value.
    is_subscript = start < found.start() and text[start - 1 : start] != "-"
    return not is_subscript and (text[start - 1 : start] != "]" or text.endswith("[rand]", 0, start))


def _neighbours(document: Document, line: int, found: re.Match[str]) -> tuple[str, str] | None:
    """The tokens before and after the marker, across lines, or None if it is in a comment or literal."""
    lexed = document.source.lexed
    tokens, columns = lexed[line].tokens, lexed[line].columns
    place = bisect_left(columns, found.start())
    if columns[place : place + 1] != (found.start(),):
        return None
    end = place + (3 if found[0] == "[rand]" else 1)
    earlier = (lexed[number].tokens for number in range(line - 1, -1, -1))
    later = (lexed[number].tokens for number in range(line + 1, len(lexed)))
    before = tokens[place - 1 : place] or next(filter(None, earlier), ("",))
    return before[-1], (tokens[end : end + 1] or next(filter(None, later), ("",)))[0]


def _in_cpp(document: Document, line: int, found: re.Match[str]) -> bool:
    source = document.cpp
    neighbours = _neighbours(document, line, found)
    if not neighbours or source.step_at(line).entry.is_dead:
        return False
    if found[0] != "[rand]":
        return True
    before, after = neighbours
    lexed = source.lexed[line]
    place = bisect_left(lexed.columns, found.start())
    if lexed.in_directive:
        directive = source.directives[source.moment_at(line + 1) - 1]
        head = directive.arguments.index(")") + 1 if directive.has_parameters and ")" in directive.arguments else 1
        if directive.name != "define" or "rand" in directive.arguments[:head]:
            return False
        if directive.arguments[head : head + 2] == ("[", "rand") and before == directive.arguments[head - 1]:
            before = ""
        after = after if place + 3 < len(lexed.tokens) or lexed.exit.in_directive else ""
    elif source.step_at(line).has_mark_at(place):
        before = ""
    is_subscript = ends_operand(before) or before in KEYWORDS - {"return", "case", "else", "and", "or", "xor"}
    is_attribute = (before, after) == ("[", "]") and not ends_operand(lexed.tokens[place - 2])
    if is_subscript or is_attribute or after == "=" or after in LAMBDA_CONTINUATIONS - {"<"}:
        return False
    # Only a variable called rand could be an array's size, as in `new pair<int,int>[rand]`.
    return before not in (">", ">>", "*", "&", "&&") or not (
        "rand" in source.macros or any(it.declared.kind == "variable" for it in source.symbols.anywhere("rand"))
    )


def _in_python(document: Document, line: int, found: re.Match[str]) -> bool:
    source = document.python
    neighbours = _neighbours(document, line, found)
    if not neighbours or found[0] != "[rand]":
        return neighbours is not None
    before, after = neighbours
    if source.lexed[line].starts_statement and source.lexed[line].columns[0] == found.start():
        before = ""
    is_subscript = before[-1:] in tuple(")]}'\"") or (before.isidentifier() and not iskeyword(before))
    return not (is_subscript or after in ("=", "in") or source.has_name_outside_lists("rand"))
