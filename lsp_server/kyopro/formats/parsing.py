"""Reading a text by a format."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kyopro.formats.expressions import leaves
from kyopro.formats.model import Block, InputFormat, Line, Query, Repeat, walk
from kyopro.formats.sizes import natural, value_of

Lines = Sequence[list[str]]
"""The words of each line that has any."""
Scope = dict[str, Any]
"""Each name's word, in one list for each of its dimensions."""


class MismatchError(Exception):
    """The text does not have the format."""

    def __init__(self, at: int = 0, expected: Block | None = None) -> None:
        self.at = at
        """The index of the first line that does not fit, among the lines that have words."""
        self.expected = expected
        """The block that does not fit. It is None where the text should end, or should begin with a count of tests."""


class ParsedTest(NamedTuple):
    scope: Scope
    lines: range


def words_by_line(text: str) -> list[list[str]]:
    return [words for line in text.removeprefix("\ufeff").split("\n") if (words := line.split())]


def parse(format_: InputFormat, lines: Lines) -> list[ParsedTest]:
    """Reads each test, or raises MismatchError. An input with no count of tests is one test."""
    count, at = (test_count(lines), 1) if format_.has_tests else (1, 0)
    tests = []
    for _ in range(count):
        scope: Scope = {}
        start, at = at, read_blocks(format_.blocks, lines, at, scope)
        tests.append(ParsedTest(scope, range(start, at)))
    if at != len(lines) or not tests:
        raise MismatchError(at if tests else 0)
    return tests


def test_count(lines: Lines) -> int:
    """The number of tests that the first line gives, or 0 if that line cannot be such a number."""
    count = natural(lines[0][0]) if lines and len(lines[0]) == 1 else None
    return count if count and count < len(lines) else 0


def read_blocks(blocks: Iterable[Block], lines: Lines, at: int, scope: Scope) -> int:
    """Reads the blocks into the scope, and returns the index of the next line."""
    for block in blocks:
        if isinstance(block, Repeat):
            at = _read_repeat(block, lines, at, scope)
            continue
        words = lines[at] if at < len(lines) else []
        try:
            if isinstance(block, Line):
                at += 1 if _read_line(block, words, scope) else 0
            elif isinstance(block, Query):
                _read_query(block, words, scope)
                at += 1
        except MismatchError:
            raise MismatchError(at, block) from None
    return at


def _read_line(line: Line, words: list[str], scope: Scope) -> bool:
    """Reads a line into the scope. The result is False for an empty array, which takes no line."""
    place = 0
    for value in line.values:
        count = value_of(value.count, scope) if value.count else 1
        if not 0 <= count <= len(words) - place:
            raise MismatchError
        scope[value.name] = words[place : place + count] if value.count else words[place]
        place += count
    if 0 < place < len(words):
        raise MismatchError
    return place > 0


def _read_query(query: Query, words: list[str], scope: Scope) -> None:
    if not words:
        raise MismatchError
    scope[query.tag.name] = words[0] if query.kinds else words
    if query.kinds:
        rest = dict(query.kinds).get(words[0])
        if not rest or _read_line(rest, words[1:], scope) != (len(words) > 1):
            raise MismatchError


def _read_repeat(repeat: Repeat, lines: Lines, at: int, scope: Scope) -> int:
    count = value_of(repeat.count, scope)
    if not 0 <= count <= len(lines) - at:
        raise MismatchError(at if count < 0 else len(lines), repeat)
    columns: Scope = {value.name: [] for value, _ in walk(repeat.body)}
    for _ in range(count):
        at = read_blocks(repeat.body, lines, at, scope)
        for name, column in columns.items():
            # A query has no word for the values of the other types.
            column.append(scope.pop(name, None))
    scope.update(columns)
    return at


def all_words(name: str, scopes: Iterable[Scope]) -> list[str]:
    return list(leaves([scope[name] for scope in scopes]))
