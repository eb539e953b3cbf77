"""A cursor in a document, and the tokens around it."""

import re
from functools import cached_property

from kyopro.base.text.edits import Position
from kyopro.base.text.lines import content
from kyopro.library.document import Document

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
        """The start of the word that the cursor is in or touches."""
        self.end = Position(self.line, after.end())
        self.prefix = self.text[self.start.column : position.column]
        self.word = self.text[self.start.column : self.end.column]

    @property
    def is_code(self) -> bool:
        return bool(self.document.language.syntax) and not self.document.source.is_quiet_at(*self.position)

    @cached_property
    def tokens_before(self) -> tuple[str, ...]:
        """The tokens on the line that start before the word."""
        line = self.document.source.lexed[self.line]
        return line.tokens[: sum(column < self.start.column for column in line.columns)]

    @property
    def is_member(self) -> bool:
        return self.tokens_before[-1:] in ((".",), ("->",), ("::",))

    @cached_property
    def statement_before(self) -> tuple[str, ...]:
        """In Python, the tokens of the logical line that come before the word."""
        source = self.document.python
        above = source.lexed[source.statement_at(self.line).first_line : self.line]
        return (*(token for line in above for token in line.tokens), *self.tokens_before)

    @property
    def starts_statement(self) -> bool:
        if self.document.is_c_family:
            step = self.document.cpp.step_at(self.line)
            return step.has_mark_at(len(self.tokens_before)) or not (self.tokens_before or step.entry.seen)
        return not self.statement_before
