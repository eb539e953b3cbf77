"""A C++ text and what the scanner knows about it. Each part is worked out when it is first asked for."""

from __future__ import annotations

import os
from bisect import bisect_left
from collections.abc import Iterator, Mapping, Sequence
from functools import cache, cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple, cast

from kyopro.base.errors import KyoproError, LimitError
from kyopro.base.text.files import file_stamp, read_source
from kyopro.base.text.lines import leading_space
from kyopro.languages.cpp.functions import Functions
from kyopro.languages.cpp.line_parser import step
from kyopro.languages.cpp.nesting import State, Step
from kyopro.languages.cpp.outline import Outline
from kyopro.languages.cpp.preprocessor.directives import Directive, Include
from kyopro.languages.cpp.preprocessor.files import SourceFile
from kyopro.languages.cpp.preprocessor.includes import include_places, reachable_directives
from kyopro.languages.cpp.preprocessor.macros import MacroRole, Macros
from kyopro.languages.cpp.preprocessor.system_headers import is_system_header
from kyopro.languages.cpp.symbols import Symbols
from kyopro.languages.language import SearchPath

_NOWHERE = SearchPath()


class Surroundings(NamedTuple):
    """What a file's directives bring in."""

    macros: Macros
    moments: Sequence[int]
    """The moment of `macros` before each of the file's directives, and then the moment at the file's end."""
    headers: tuple[CppSource, ...] = ()
    """The user's headers, however deeply included, each once."""
    has_missing_header: bool = False
    """A header in quotes was not found, so any name may be declared there."""
    stamps: Mapping[str, object] = {}
    """The stamp of each path at which a header was looked for, whether or not one was there."""

    @property
    def is_current(self) -> bool:
        """Whether no header has changed, gone or appeared."""
        return all(file_stamp(path) == stamp for path, stamp in self.stamps.items())


class CppSource(SourceFile):
    def __init__(
        self,
        lines: Sequence[str],
        path: Path | None = None,
        search_path: SearchPath = _NOWHERE,
        previous: CppSource | None = None,
    ) -> None:
        super().__init__(lines, path, previous)
        self.search_path = search_path
        head, tail = self._reused
        self._steps: list[Step | None] = [None] * (len(lines) - head - tail)
        self._checked_steps = 0
        self._linked_tail = 0
        """How many steps at the end follow from one another. If one of them is right, the later ones are too."""
        self._functions: Functions | None = None
        self._roles: dict[str, MacroRole] | None = None
        self._surroundings: tuple[object, Surroundings] | None = None
        if previous:
            self._steps = previous._steps[:head] + self._steps + previous._steps[len(previous.lines) - tail :]
            self._checked_steps = min(previous._checked_steps, head)
            self._linked_tail, self._functions = min(previous._linked_tail, tail), previous._functions
            self._roles, self._surroundings = previous._roles, previous._surroundings

    @cached_property
    def _directive_lines(self) -> list[int]:
        return [directive.first_line for directive in self.directives]

    def moment_at(self, line: int) -> int:
        """The moment of `Macros` at which this line is read."""
        return self.surroundings.moments[bisect_left(self._directive_lines, line)]

    @cached_property
    def surroundings(self) -> Surroundings:
        key = (self.path, self.search_path, [(it.name, it.arguments, it.has_parameters) for it in self.directives])
        if not self._surroundings or self._surroundings[0] != key or not self._surroundings[1].is_current:
            self._surroundings = key, _HeaderReader(self).surroundings()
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
        self._functions = Functions(self.lexed, self.steps, self._functions)
        return self._functions

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.lexed, self.steps)

    @cached_property
    def symbols(self) -> Symbols:
        return Symbols(self.outline, self.macros, self.moment_at, self.header_symbols)

    def header_symbols(self, word: str) -> Iterator[Symbols]:
        """The symbols of the user's headers that mention the word."""
        return (header.symbols for header in self.surroundings.headers if word in header.words)


class _HeaderReader:
    """Reads a file and all its headers in one walk, so that each sees the macros that a compiler would show it."""

    def __init__(self, root: CppSource) -> None:
        self.root = root
        self.moments: dict[CppSource, list[int]] = {root: []}
        self.has_missing = False
        self.stamps: dict[str, object] = {}
        self.search = cache(self._search)
        self.folder_of = cache(lambda file: file.path and file.path.parent)

    def surroundings(self) -> Surroundings:
        macros, moment = Macros(), 0
        for file, directive in reachable_directives(self.root, self._find, self._read):
            self.moments[file].append(moment)
            if directive:
                macros.add(directive, moment)
                moment += 1
        headers = tuple(self.moments)[1:]
        for header in headers:
            header.surroundings = Surroundings(macros, self.moments[header])
        return Surroundings(macros, self.moments[self.root], headers, self.has_missing, self.stamps)

    def _search(self, include: Include, beside: Path | None) -> Path | None:
        for path in include_places(include, beside, self.root.search_path):
            if os.path.isfile(path):
                self.stamps[str(path)] = file_stamp(path)
                return path
            # Every keystroke checks the stamps. To keep them few, a standard header that is absent gets none, and
            # an absent folder stands for all the headers in it.
            if not is_system_header(include.name):
                absent = path if os.path.isdir(path.parent) else path.parent
                self.stamps[str(absent)] = file_stamp(absent)
        return None

    def _find(self, directive: Directive, includer: CppSource) -> Path | None:
        include = directive.include
        if not include or directive.is_dead:
            return None
        path = self.search(include, self.folder_of(includer))
        if not path and include.is_quoted and not is_system_header(include.name):
            # A missing header under a condition is a `debug.h`, which the judge does not see either.
            self.has_missing |= directive in includer.unconditional
        return path

    def _read(self, path: Path) -> CppSource | None:
        try:
            scanned = _scanned(path, self.stamps[str(path)])
        except KyoproError:
            self.has_missing = True
            return None
        header = CppSource(scanned.lines, path, previous=scanned)
        self.moments[header] = []
        return header


@lru_cache(maxsize=1024)
def _scanned(path: Path, _stamp: object) -> CppSource:
    """A header's tokens. The stamp is only part of the cache's key."""
    return CppSource.of(read_source(path).text, path)
