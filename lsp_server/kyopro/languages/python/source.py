"""A Python text that may be unfinished: its statements, imports and names."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from keyword import iskeyword
from typing import NamedTuple

from kyopro.base.text.brackets import enclosing_opener, outer_indices
from kyopro.base.text.lines import leading_space
from kyopro.base.text.scanning import ScannedText
from kyopro.languages.python.imports import Import, imports_in_line
from kyopro.languages.python.lexer import CLEAN, PythonLine, lex_line

_ASSIGNMENTS = frozenset(("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^="))


class LogicalLine(NamedTuple):
    first_line: int
    last_line: int
    tokens: tuple[str, ...]

    @property
    def _without_async(self) -> tuple[str, ...]:
        return self.tokens[1:] if self.tokens[0] == "async" else self.tokens

    @property
    def is_import(self) -> bool:
        return self.tokens[:1] in (("import",), ("from",))

    @property
    def imports(self) -> list[Import]:
        return imports_in_line(self.tokens) if "import" in self.tokens else []

    @property
    def defined_names(self) -> list[str]:
        """The names that a `def`, `class` or plain assignment binds."""
        tokens = self._without_async
        if tokens[:1] in (("def",), ("class",)):
            return list(tokens[1:2])
        end = next((index for index, token in enumerate(tokens) if token in ("=", ":")), 0)
        targets = [token for token in tokens[:end] if token != ","]
        return targets if all(name.isidentifier() and not iskeyword(name) for name in targets) else []

    def binds(self, name: str) -> bool:
        """Whether the statement binds the name by a definition, an import, an assignment, `for`, `as` or `global`."""
        tokens = self._without_async
        if self.is_import:
            return any(name in it.bound_names for it in self.imports)
        if tokens[:1] in (("def",), ("class",), ("global",)):
            return name in (tokens[1:] if tokens[0] == "global" else tokens[1:2])
        assignments = [at for at in outer_indices(tokens, range(len(tokens))) if tokens[at] in _ASSIGNMENTS]
        targets_end = max(assignments, default=tokens.index("in") if tokens[:1] == ("for",) and "in" in tokens else 0)
        for index, (before, token, after) in enumerate(zip(("", *tokens), tokens, (*tokens[1:], ""), strict=False)):
            if token == name and before != "." and after not in ("(", ".", "["):
                is_target = index < targets_end and not _is_in_subscript(tokens, index) and before != ":"
                is_in_body = before == ":" and after == "=" and tokens[1] != ":"
                if is_target or is_in_body or before == "as" or after == ":=":
                    return True
        return False


class PythonSource(ScannedText[PythonLine]):
    def __init__(self, lines: Sequence[str], previous: PythonSource | None = None) -> None:
        self._scan(lines, lex_line, CLEAN, previous)
        self._outside_lists: dict[str, list[int]] = {}

    def statement_at(self, line: int) -> LogicalLine:
        first = last = line
        while self.lexed[first].entry != CLEAN:
            first -= 1
        while self.lexed[last].exit != CLEAN and last + 1 < len(self.lexed):
            last += 1
        return LogicalLine(first, last, tuple(token for it in self.lexed[first : last + 1] for token in it.tokens))

    def statements_with(self, token: str) -> Iterator[LogicalLine]:
        return self._statements_on(self.lines_with(token))

    def _statements_on(self, lines: Iterable[int]) -> Iterator[LogicalLine]:
        done = -1
        for line in lines:
            if line > done:
                statement = self.statement_at(line)
                done = statement.last_line
                yield statement

    @cached_property
    def top_level(self) -> list[LogicalLine]:
        """The statements in the first column, without their indented bodies."""
        return [self.statement_at(number) for number, line in enumerate(self.lexed) if line.is_top_level]

    @cached_property
    def top_level_names(self) -> dict[str, int]:
        """The line of each top-level definition."""
        return {name: statement.first_line for statement in self.top_level for name in statement.defined_names}

    def headers_around(self, line: int) -> Iterator[int]:
        """The lines of the `def`, `for`, `if` and so on that hold the statement on this line, innermost first."""
        column = len(leading_space(self.lines[line]))
        while column and line:
            line -= 1
            outer = self.lexed[line]
            if outer.starts_statement and outer.columns[0] < column:
                yield line
                column = outer.columns[0]

    def is_in_definition(self, line: int) -> bool:
        """Whether a `def` or `class` holds the statement that starts on this line."""
        heads = (self.lexed[it].tokens for it in self.headers_around(line))
        return any(head[0] in ("def", "class") or head[:2] == ("async", "def") for head in heads)

    def global_bindings(self, name: str) -> Iterator[LogicalLine]:
        # A name such as `range` is called on many lines, and those are quick to rule out.
        lines = (line for line in self.lines_with(name) if not _only_calls(self.lexed[line].tokens, name))
        for statement in self._statements_on(lines):
            if statement.binds(name) and (
                statement.tokens[0] == "global" or not self.is_in_definition(statement.first_line)
            ):
                yield statement

    def mentions(self, name: str) -> Iterator[tuple[int, int]]:
        """The line and token index of each mention that is not an attribute."""
        for number in self.lines_with(name):
            tokens = self.lexed[number].tokens
            yield from ((number, i) for i, token in enumerate(tokens) if token == name and tokens[i - 1 : i] != (".",))

    def may_bind(self, name: str) -> bool:
        """Whether the file may bind the name. It does not if every mention is a call, subscript or attribute access."""
        for number, index in self.mentions(name):
            tokens = self.lexed[number].tokens
            is_use = tokens[index + 1 : index + 2] in (("(",), (".",), ("[",))
            if not is_use or tokens[index - 1 : index] in (("def",), ("class",)) or "import" in tokens:
                return True
        return self.imports_unknown_names

    def has_name_outside_lists(self, name: str) -> bool:
        """Whether `[name]` could be a real list: something else mentions the name, or may import it."""
        return bool(self.lines_outside_lists(name)) or self.imports_unknown_names

    def lines_outside_lists(self, name: str) -> list[int]:
        """The lines that mention the name other than as the start of `[name]` or `[name/...]`, which binds nothing."""
        if name not in self._outside_lists:
            mentions = self.mentions(name)
            self._outside_lists[name] = [n for n, index in mentions if not _is_listed(self.lexed[n].tokens, index)]
        return self._outside_lists[name]

    @cached_property
    def star_imports(self) -> list[Import]:
        return [it for statement in self.statements_with("import") for it in statement.imports if it.is_star]

    @property
    def imports_unknown_names(self) -> bool:
        return not all(it.is_standard for it in self.star_imports)


def _only_calls(tokens: tuple[str, ...], name: str) -> bool:
    index = tokens.index(name)
    is_call = tokens[index + 1 : index + 2] == ("(",) and tokens[index - 1] not in ("def", "class")
    return is_call and tokens.count(name) == 1


def _is_listed(tokens: tuple[str, ...], index: int) -> bool:
    is_target = tokens[index + 2 : index + 3] in (("=",), ("in",))
    return tokens[index - 1 : index + 2 : 2] in (("[", "]"), ("[", "/"), ("[", "-")) and not is_target


def _is_in_subscript(tokens: tuple[str, ...], index: int) -> bool:
    """Whether the token is inside a subscript or a call, rather than in brackets around a list of targets."""
    opener = enclosing_opener(tokens, index)
    while opener:
        previous = tokens[opener - 1]
        if previous in (")", "]") or (previous.isidentifier() and not iskeyword(previous)):
            return True
        opener = enclosing_opener(tokens, opener)
    return False
