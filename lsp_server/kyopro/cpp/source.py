"""A C++ text and what the scanner knows about it. Each part is worked out when it is first asked for."""

from __future__ import annotations

import os
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from kyopro.cpp.lexer import CLEAN, LexedLine, lex_line
from kyopro.cpp.line_parser import step
from kyopro.cpp.nesting import State, Step
from kyopro.cpp.preprocessor.directives import Directive, read_directives
from kyopro.cpp.preprocessor.includes import MAX_INCLUDE_DEPTH, find_include
from kyopro.cpp.preprocessor.macros import MacroRole, Macros
from kyopro.errors import KyoproError, LimitError
from kyopro.text.files import file_stamp, read_source
from kyopro.text.lines import leading_space, split_lines
from kyopro.text.scanning import ScannedText

if TYPE_CHECKING:
    from kyopro.cpp.functions import Functions
    from kyopro.cpp.outline import Outline
    from kyopro.cpp.symbols import Symbols


class Surroundings(NamedTuple):
    """What a file's directives bring in."""

    macros: Macros
    headers: tuple[CppSource, ...]
    """The user's headers, however deeply included, each once."""
    has_missing_header: bool
    """A header in quotes was not found, so any name may be declared there."""


class CppSource(ScannedText[LexedLine]):
    def __init__(
        self,
        lines: Sequence[str],
        path: Path | None = None,
        include_dirs: Sequence[Path] = (),
        previous: CppSource | None = None,
    ) -> None:
        """`previous` is an earlier version of the text, whose unchanged lines are not scanned again."""
        self.path = path
        self.include_dirs = include_dirs
        self.stamp: object = None
        head, tail = self._scan(lines, lex_line, CLEAN, previous)
        self._steps: list[Step | None] = [None] * (len(lines) - head - tail)
        self._checked_steps = 0
        self._linked_tail = 0
        """This many steps at the end agree with each other, so if one of them is right the later ones are too."""
        self._functions: Functions | None = None
        self._roles: dict[str, MacroRole] | None = None
        self._surroundings: tuple[object, Surroundings] | None = None
        if previous:
            self._steps = previous._steps[:head] + self._steps + previous._steps[len(previous.lines) - tail :]
            self._checked_steps = min(previous._checked_steps, head)
            self._linked_tail, self._functions = min(previous._linked_tail, tail), previous._functions
            self._roles, self._surroundings = previous._roles, previous._surroundings

    @classmethod
    def of(cls, text: str, path: Path | None = None, include_dirs: Sequence[Path] = ()) -> CppSource:
        return cls(split_lines(text), path, include_dirs)

    @cached_property
    def directives(self) -> list[Directive]:
        return read_directives(self.lexed, self.lines_with("#"))

    @cached_property
    def _directive_lines(self) -> list[int]:
        return [directive.first_line for directive in self.directives]

    @cached_property
    def guard_depth(self) -> int:
        """1 for a file inside an include guard, otherwise 0."""
        outer = [it for it in self.directives if not it.depth and it.name != "pragma"]
        if [it.name for it in outer] != ["ifndef", "endif"]:
            return 0
        define = self.directives[self.directives.index(outer[0]) + 1]
        outside = (*self.lexed[: outer[0].first_line], *self.lexed[outer[1].last_line :])
        is_guard = define.name == "define" and define.arguments[:1] == outer[0].arguments
        return int(is_guard and all(line.in_directive or not line.tokens for line in outside))

    def moment_at(self, line: int) -> int:
        """The moment of `Macros` at which this line is read."""
        return bisect_left(self._directive_lines, line)

    @cached_property
    def surroundings(self) -> Surroundings:
        key = (self.path, self.include_dirs, [(it.name, it.arguments, it.has_parameters) for it in self.directives])
        if self._surroundings and self._surroundings[0] == key:
            known = self._surroundings[1]
            if all(header.path and header.stamp == file_stamp(header.path) for header in known.headers):
                return known
        reader = _HeaderReader(self)
        macros = Macros((moment, seen) for moment, own in enumerate(self.directives) for seen in reader.walk(own, self))
        self._surroundings = key, Surroundings(macros, tuple(reader.headers.values()), reader.has_missing)
        return self._surroundings[1]

    @property
    def macros(self) -> Macros:
        return self.surroundings.macros

    def step_at(self, line: int) -> Step:
        """The nesting before and after a line, and the statements that start on it."""
        roles = self.macros.roles
        if roles is not self._roles and roles != self._roles:
            self._steps, self._checked_steps, self._linked_tail = [None] * len(self.lines), 0, 0
        self._roles = roles
        if line >= self._checked_steps:
            self._check_steps(line, roles)
        return cast("Step", self._steps[line])

    def _check_steps(self, line: int, roles: dict[str, MacroRole]) -> None:
        steps = self._steps
        current = steps[self._checked_steps - 1] if self._checked_steps else None
        checked = line + 1
        for number in range(self._checked_steps, checked):
            state = current.exit if current else State()
            current, left = steps[number], len(steps) - number
            if not current or (current.entry is not state and current.entry != state):
                try:
                    current = step(state, self.lexed[number], leading_space(self.lines[number]), roles)
                except LimitError as error:
                    raise LimitError(error.message, self.path, number + 1) from None
                steps[number], self._linked_tail = current, min(self._linked_tail, left - 1)
            elif left <= self._linked_tail:
                checked = len(steps)
                break
        self._checked_steps = checked
        if checked == len(steps):
            self._linked_tail = len(steps)

    @property
    def steps(self) -> Sequence[Step]:
        self.step_at(len(self.lines) - 1)
        return cast("list[Step]", self._steps)

    @cached_property
    def functions(self) -> Functions:
        from kyopro.cpp.functions import Functions

        self._functions = Functions(self.lexed, self.steps, self._functions)
        return self._functions

    @cached_property
    def outline(self) -> Outline:
        from kyopro.cpp.outline import Outline

        return Outline(self)

    @cached_property
    def symbols(self) -> Symbols:
        from kyopro.cpp.symbols import Symbols

        return Symbols(self)


class _HeaderReader:
    def __init__(self, root: CppSource) -> None:
        self.root = root
        self.headers: dict[str, CppSource] = {}
        self.has_missing = False

    def walk(self, directive: Directive, includer: CppSource, depth: int = 0) -> Iterator[Directive]:
        """The directive, or those of the header that it includes."""
        include = directive.include
        if not include or directive.is_dead:
            yield directive
            return
        path = find_include(include, includer.path, self.root.include_dirs)
        if not path:
            # One under a condition is a `debug.h`, which the judge does not see either.
            self.has_missing |= (
                include.is_quoted and include.name != "bits/stdc++.h" and directive.depth <= includer.guard_depth
            )
            return
        real_path = os.path.realpath(path)
        if real_path in self.headers or depth >= MAX_INCLUDE_DEPTH:
            return
        try:
            header = self.headers[real_path] = read_cpp(path)
        except KyoproError:
            self.has_missing = True
            return
        for inner in header.directives:
            yield from self.walk(inner, header, depth + 1)


def read_cpp(path: Path) -> CppSource:
    """The file as it is on disk now. The scan is kept for as long as the file stays the same."""
    return _read_cpp(path, file_stamp(path))


@lru_cache(maxsize=256)
def _read_cpp(path: Path, stamp: object) -> CppSource:
    source = CppSource.of(read_source(path).text, path)
    source.stamp = stamp
    return source
