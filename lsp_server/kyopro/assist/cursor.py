"""A cursor in a document, and the tokens around it."""

import re
from functools import cached_property

from kyopro.library.document import Document
from kyopro.text.edits import Position
from kyopro.text.lines import content

_WORD_START = re.compile(r"\w*")


class Cursor:
    def __init__(self, document: Document, position: Position) -> None:
        self.document = document
        self.position = position
        self.line = position.line
        self.text = content(document.lines[position.line])
        before = _WORD_START.match(self.text[: position.column][::-1])
        after = _WORD_START.match(self.text, position.column)
        assert before and after
        self.start = Position(self.line, position.column - before.end())
        """Of the word that the cursor is in or touches."""
        self.end = Position(self.line, after.end())
        self.prefix = self.text[self.start.column : position.column]
        self.word = self.text[self.start.column : self.end.column]

    @property
    def is_code(self) -> bool:
        return self.document.language != "text" and not self.document.source.is_quiet_at(*self.position)

    @cached_property
    def tokens_before(self) -> tuple[str, ...]:
        """Those on the line that start before the word."""
        line = self.document.source.lexed[self.line]
        return line.tokens[: sum(column < self.start.column for column in line.columns)]

    @property
    def is_member(self) -> bool:
        return self.tokens_before[-1:] in ((".",), ("->",), ("::",))
