"""A whole file's tokens in one list, and the tree of its statements and scopes."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator, Sequence

from kyopro.base.text.edits import Position
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.lexer import LexedLine


class Scope:
    """The file, the inside of braces that hold statements, or the body of a header such as `for (...)`."""

    __slots__ = ("depth", "end", "kind", "owner", "start", "statements")

    def __init__(self, kind: str, owner: Statement | None, start: int, depth: int) -> None:
        self.kind = kind
        self.owner = owner
        self.start = start
        """The index of the opening brace, or of the header's first token."""
        self.end = start
        """The index of the closing brace, or after the header's body."""
        self.depth = depth
        self.statements: list[Statement] = []

    def outwards(self) -> Iterator[Scope]:
        scope: Scope | None = self
        while scope:
            yield scope
            scope = scope.owner.scope if scope.owner else None


class Statement:
    """A statement or declaration: the tokens from `start` up to `end`, with those of its bodies."""

    __slots__ = ("bodies", "end", "is_guessed", "scope", "start")

    def __init__(self, scope: Scope, start: int, is_guessed: bool) -> None:
        self.scope = scope
        self.start = start
        self.end = start
        self.is_guessed = is_guessed
        """The start is a guess, since the previous statement has no semicolon."""
        self.bodies: list[Scope] = []


class Outline:
    """A file's tokens, statements and scopes, without its directives and the text inside `#if 0`."""

    def __init__(
        self, lexed: Sequence[LexedLine], steps: Sequence[nesting.Step], lines: Iterable[int] | None = None
    ) -> None:
        """`lines` are the numbers of the lines to read. They may leave out whole statements."""
        self.tokens: list[str] = []
        self.token_lines: list[int] = []
        self.token_columns: list[int] = []
        self.file = Scope(nesting.FILE, None, 0, 1)
        self.statements: dict[int, Statement] = {}
        """The statements in order, by the index of their first token."""
        self._open = [self.file]
        self._scope_changes = [0]
        self._scopes = [self.file]
        for number in range(len(steps)) if lines is None else lines:
            line, step = lexed[number], steps[number]
            if line.in_directive or step.entry.is_dead:
                continue
            for mark in step.marks:
                self._take(mark, len(self.tokens) + mark.token)
            self.tokens += line.tokens
            self.token_columns += line.columns
            self.token_lines += [number] * len(line.tokens)
        self._close_to(0, len(self.tokens))

    def _take(self, mark: nesting.Mark, index: int) -> None:
        starts_statement = mark.kind in (nesting.STATEMENT, nesting.GUESSED)
        opens_scope = not starts_statement and mark.kind != nesting.CLOSE
        self._close_to(mark.depth - 1 if opens_scope else mark.depth, index)
        scope = self._open[-1]
        if starts_statement or (opens_scope and not scope.statements):
            if scope.statements:
                scope.statements[-1].end = index
            scope.statements.append(Statement(scope, index, mark.kind == nesting.GUESSED))
            self.statements[index] = scope.statements[-1]
        if opens_scope:
            owner = scope.statements[-1]
            owner.bodies.append(
                Scope(mark.kind, owner, owner.start if mark.kind == nesting.HEADER else index, mark.depth)
            )
            self._open.append(owner.bodies[-1])
        if self._open[-1] is not self._scopes[-1]:
            self._scope_changes.append(index)
            self._scopes.append(self._open[-1])

    def _close_to(self, depth: int, index: int) -> None:
        while self._open and self._open[-1].depth > depth:
            scope = self._open.pop()
            scope.end = index
            if scope.statements:
                scope.statements[-1].end = index

    def token(self, index: int) -> str:
        """The token at an index, or an empty string outside the file."""
        return self.tokens[index] if 0 <= index < len(self.tokens) else ""

    def start_of(self, index: int) -> Position:
        return Position(self.token_lines[index], self.token_columns[index])

    def end_of(self, index: int) -> Position:
        return Position(self.token_lines[index], self.token_columns[index] + len(self.tokens[index]))

    def on_line(self, line: int) -> range:
        return range(bisect_left(self.token_lines, line), bisect_right(self.token_lines, line))

    def scope_at(self, index: int) -> Scope:
        return self._scopes[bisect_right(self._scope_changes, index) - 1]

    def own_tokens(self, statement: Statement) -> list[str]:
        """The statement's tokens with its braced bodies emptied, and a header's body left out."""
        tokens: list[str] = []
        position = statement.start
        for body in statement.bodies:
            if body.kind == nesting.HEADER:
                return tokens + self.tokens[position : body.statements[0].start if body.statements else body.end]
            tokens += self.tokens[position : body.start + 1]
            position = body.end
        return tokens + self.tokens[position : statement.end]
