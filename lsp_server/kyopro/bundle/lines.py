"""The lines of a C++ bundle, each of which knows where it came from."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import located
from kyopro.languages.cpp.lexer import CLEAN, Carry, LexedLine, lex_line
from kyopro.languages.cpp.preprocessor.directives import Include


class Inclusion:
    """One copy of a file in the bundle."""

    __slots__ = ("entry", "is_solution", "label")

    def __init__(self, label: str, entry: str | None = None, is_solution: bool = False) -> None:
        self.label = label
        """The file's name, with no local path."""
        self.entry = entry
        """The entry's name, if the file is one of ours."""
        self.is_solution = is_solution


class BundleLine(NamedTuple):
    text: str
    """The text, without its line end."""
    lexed: LexedLine
    inclusion: Inclusion
    number: int
    """The line's number in its own file, from 1. A line that bundling adds has 0."""

    @property
    def is_blank(self) -> bool:
        return not self.text.strip() and self.lexed.entry == CLEAN

    def located(self, message: str) -> str:
        """The message, after the place that the line came from."""
        return located(message, self.inclusion.label, self.number or None)

    def reworded(self, text: str, entry: Carry | None = None) -> BundleLine:
        return self._replace(text=text, lexed=lex_line(text, entry or self.lexed.entry))


class Question(NamedTuple):
    """A `__has_include` that finds one of the user's headers on this machine."""

    line: int
    """The index of its line in the bundle."""
    include: Include
    path: Path


class Inlined(NamedTuple):
    lines: list[BundleLine]
    guards: frozenset[str]
    """The macros that only keep a header from being read twice."""
    outside_words: frozenset[str]
    """The tokens of the headers that are left to the judge."""
    warnings: list[str]


def added_line(text: str, inclusion: Inclusion) -> BundleLine:
    return BundleLine(text, lex_line(text), inclusion, 0)


def rescanned(lines: Iterable[BundleLine], entry: Carry) -> Iterator[BundleLine]:
    for line in lines:
        line = line.reworded(line.text, entry)
        entry = line.lexed.exit
        yield line


def comments_around(directive: Sequence[BundleLine]) -> list[BundleLine]:
    """What is left of a directive's lines without the directive."""
    first = directive[0]
    last = max(index for index, line in enumerate(directive) if line.lexed.tokens)
    lexed = directive[last].lexed
    before = first.text[: first.lexed.columns[0]]
    after = directive[last].text[lexed.columns[-1] + len(lexed.tokens[-1]) :]
    left = [first._replace(text=(before + after).strip()), *directive[last + 1 :]]
    return list(rescanned(left, first.lexed.entry)) if any(line.text.strip(" \t\\") for line in left) else []
