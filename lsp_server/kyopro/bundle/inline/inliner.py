"""Replaces includes by the text of their headers. Every condition stays for the judge's compiler to decide."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING
from zlib import crc32

from kyopro.base.errors import KyoproError, LimitError, located
from kyopro.bundle.error_chain import Link, chained_error, shown
from kyopro.bundle.inline.file_dependent import (
    with_header_found,
    with_include_level,
    without_asked_folders,
    without_folder,
)
from kyopro.bundle.inline.headers import BundledFile, BundledFiles
from kyopro.bundle.inline.search import MISSING_ADVICE, HeaderSearch, label_of, without_local_path
from kyopro.bundle.lines import BundleLine, Inclusion, Inlined, Question, added_line, comments_around
from kyopro.languages.cpp.preprocessor.conditions import CONDITION_BRANCHES
from kyopro.languages.cpp.preprocessor.directives import Directive, Include, asked_headers, include_spelled
from kyopro.languages.cpp.preprocessor.includes import MAX_INCLUDE_DEPTH, IncludeWalk
from kyopro.languages.cpp.preprocessor.state import PreprocessorState
from kyopro.languages.cpp.preprocessor.system_headers import UMBRELLA_HEADERS, is_system_header
from kyopro.library.catalogue import bundled_entry_name
from kyopro.library.header import parse_header

if TYPE_CHECKING:
    from kyopro.bundle.inline.optional_headers import OptionalCode

MAX_LINES = 1_000_000
MAX_CHARACTERS = 64 << 20
MAX_REPEATS = 5_000
"""The limit on further copies of headers. Without guards, each level of includes can double their number."""
_COMMAND = "the compile command"
# These headers define `assert` anew each time.
_ASSERT_HEADERS = ("cassert", "assert.h", *UMBRELLA_HEADERS)


def inline(text: str, path: Path, encoding: str, search: HeaderSearch) -> tuple[Inlined, list[BundledFile]]:
    """Returns the bundle's lines and the files that were read for it. `encoding` is the setting of that name."""
    files = BundledFiles(search, BundledFile(text, path), encoding)
    inliner = _Inliner(files, search.forced)
    if search.forced and inliner.optional_code().is_tested_for(set(range(inliner.solution_start))):
        inliner = _Inliner(files, ())
        names = ", ".join(search.forced)
        inliner.warnings.append(f"the bundle leaves out -include {names}, since the solution tests for its macros")
    return inliner.result(), list(files.by_identity.values())


class _OpenFile:
    def __init__(self, file: BundledFile, path: Path, inclusion: Inclusion, depth: int) -> None:
        self.file = file
        self.path = path
        self.folder = path.parent
        self.inclusion = inclusion
        self.depth = depth
        """The number of conditions that were open at the file's start."""
        pairs = enumerate(zip(file.lines, file.lexed, strict=True), 1)
        self.lines = [BundleLine(text, lexed, inclusion, number) for number, (text, lexed) in pairs]
        self.done = parse_header(file.lines, "//").line_count if inclusion.entry else 0
        self.line = 1
        """The line of the directive that is being read."""
        self.needs_guard = file.has_pragma_once and not inclusion.is_solution


class _Inliner:
    def __init__(self, files: BundledFiles, forced: Sequence[str]) -> None:
        self.files = files
        self.search = files.search
        self.walk = IncludeWalk[_OpenFile, Directive]()
        self.state = PreprocessorState()
        self.lines: list[BundleLine] = []
        self.warnings: list[str] = []
        self.copies: Counter[BundledFile] = Counter()
        self.characters = self.repeats = 0
        self.header_macros: set[str] = set()
        """The macros through which a header was included."""
        self.once_macros: dict[BundledFile, str] = {}
        self.once_lines: dict[BundledFile, list[int]] = {}
        self.includes_itself = False
        self.asking_lines: list[int] = []
        """The lines that have a `__has_include`."""
        self.questions: list[Question] = []
        self.certain_headers: set[Path] = set()
        """The headers that are included whatever the judge's conditions are."""
        self.solution_start = 0
        """The number of lines that come from `-include`."""
        self._walk_through(files.solution, forced)

    def _walk_through(self, solution: BundledFile, forced: Sequence[str]) -> None:
        path = Path(os.path.abspath(solution.path))
        self._enter(solution, path, Inclusion(label_of(path, Include(path.name, True)), is_solution=True))
        if forced:
            command = BundledFile("".join(f'#include "{name}"\n' for name in forced), path.with_name(_COMMAND))
            self._enter(command, command.path, Inclusion(_COMMAND))
        for current, directive in self.walk:
            if directive:
                self._read(directive, current)
            else:
                self._leave(current)

    def optional_code(self) -> OptionalCode:
        from kyopro.bundle.inline.optional_headers import OptionalCode

        return OptionalCode(self.lines, {*self.state.guards, *self.once_macros.values()})

    def _answer_questions(self) -> None:
        """Replaces `__has_include` by 1 for each header that the program needs, and warns of the other headers."""
        needed = self.certain_headers | {it.path for it in self.optional_code().needed(self.questions)}
        for line, include, path in self.questions:
            if path in needed:
                self.lines[line] = with_header_found(self.lines[line], include)
                continue
            message = (
                f"the judge has no {include.name}, so it builds your program without it, unlike your tests."
                " To bundle it, include it with no condition; to silence this warning, list it in judge_headers"
            )
            self.warnings.append(self.lines[line].located(message))

    def result(self) -> Inlined:
        if self.questions:
            self._answer_questions()
        single = (lines for header, lines in self.once_lines.items() if self.copies[header] == 1)
        needless = set() if self.includes_itself else {index for lines in single for index in lines}
        for index in self.asking_lines:
            self.lines[index] = without_asked_folders(self.lines[index])
        lines = [line for index, line in enumerate(self.lines) if index not in needless]
        if self.header_macros:
            lines = [it if self.header_macros.isdisjoint(it.lexed.tokens[2:3]) else without_folder(it) for it in lines]
        guards = frozenset(() if self.includes_itself else self.state.guards)
        return Inlined(lines, guards, self.files.outside_words, list(dict.fromkeys(self.warnings)))

    def _enter(self, file: BundledFile, path: Path, inclusion: Inclusion) -> None:
        current = _OpenFile(file, path, inclusion, self.state.conditions.depth)
        if (level := len(self.walk.open_files)) and "__INCLUDE_LEVEL__" in file.words:
            current.lines = [with_include_level(line, level) for line in current.lines]
        self.copies[file] += 1
        self._add_once_line("#ifndef {}", current)
        self.state.enter(file)
        self.walk.enter(current, file.directives)

    def _leave(self, current: _OpenFile) -> None:
        if self.state.conditions.depth != current.depth:
            raise self._error("an #if of this file has no #endif", inside=(current.path, current.line))
        self.lines += current.lines[current.done :]
        self._add_once_line("#endif  // {}", current)
        self.state.leave(current.file)
        if current.inclusion.label == _COMMAND:
            self.solution_start = len(self.lines)

    def _read(self, directive: Directive, current: _OpenFile) -> None:
        self.lines += current.lines[current.done : directive.first_line]
        current.line, current.done = directive.first_line + 1, directive.last_line + 1
        lines = current.lines[directive.first_line : current.done]
        if directive.name in (*CONDITION_BRANCHES, "endif") and self.state.conditions.depth == current.depth:
            raise self._error(f"#{directive.name} has no #if")
        if "__has_include" in directive.arguments:
            self._note_questions(lines, current)
        self.state.read(directive, current.file)
        if directive.name == "include" and (include := directive.include or self._computed_include(directive, current)):
            self._include(include, lines, current)
        elif directive.name == "include_next" and self._has_next(directive):
            raise self._error("#include_next of a header of yours cannot be bundled; name that header with #include")
        elif directive.is_pragma_once and current.needs_guard:
            self.lines += comments_around(lines)
            self._add_once_line("#define {}", current)
        else:
            self.lines += lines

    def _add_once_line(self, template: str, current: _OpenFile) -> None:
        """Adds a line of the guard that replaces `#pragma once`. The guard goes if the header gets only one copy."""
        if not current.needs_guard:
            return
        header = current.file
        if header not in self.once_macros:
            # The checksum keeps this guard apart from the guards in a header that is itself a bundle.
            checksum = crc32("".join(header.lines).encode("utf-8", "replace")) & 0xFFFF
            self.once_macros[header] = f"KYOPRO_ONCE_{len(self.once_macros) + 1}_{checksum:04X}"
        self.once_lines.setdefault(header, []).append(len(self.lines))
        self.lines.append(added_line(template.format(self.once_macros[header]), current.inclusion))

    def _include(self, include: Include, lines: list[BundleLine], current: _OpenFile) -> None:
        found = None if self.state.conditions.is_dead else self.search.find(include, current.folder)
        if not found or self.search.is_left_to_judge(include):
            if found:
                self.files.leave_to_judge(found)
            elif not self.state.conditions.is_dead:
                self._report_missing(include)
            self._keep_include(include, lines)
            return
        try:
            header = self.files.read(found)
        except KyoproError as error:
            raise self._error(error.message, type(error), (found, error.line or 1)) from None
        self.lines += comments_around(lines)
        if self.state.is_certain:
            self.certain_headers.add(found)
        if self.state.skips(header):
            return
        if header is current.file and current.inclusion.is_solution:
            self.includes_itself = True
            self.lines.append(added_line("#include __FILE__", current.inclusion))
        else:
            self._check_limits(header)
            self._enter(header, found, Inclusion(label_of(found, include), bundled_entry_name(found)))

    def _has_next(self, directive: Directive) -> bool:
        """Whether `#include_next` leads to a second folder of the user's, and not to the compiler's own header."""
        name = "".join(directive.arguments)[1:-1]
        copies = {os.path.realpath(it / name) for it in self.search.folders if os.path.isfile(it / name)}
        return len(copies) > 1 and not self.state.conditions.is_dead

    def _computed_include(self, directive: Directive, current: _OpenFile) -> Include | None:
        if directive.arguments == ("__FILE__",):
            return Include(current.path.name, True)
        if self.state.conditions.is_dead:
            return None
        name, macros = "".join(directive.arguments), self.state.macros
        choices = {include_spelled("".join(macros.expand(it.body))) for it in macros.definitions(name)}
        if len(choices) == 1 and None not in choices and self.state.knows(name):
            self.header_macros |= macros.names & macros.with_expansions({name})
            return choices.pop()
        if choices and all(it and not it.is_quoted and not self.search.find(it, current.folder) for it in choices):
            return None
        message = f"cannot tell which header `#include {name}` names; write the name out"
        if self.state.is_certain:
            raise self._error(message)
        self._warn(message)
        return None

    def _keep_include(self, include: Include, lines: list[BundleLine]) -> None:
        name, inclusion = include.name, lines[0].inclusion
        is_assert_changed = any(it in self.state.macros or it in self.state.undefined for it in ("NDEBUG", "assert"))
        is_repeatable = name in _ASSERT_HEADERS and is_assert_changed
        if is_system_header(name) and not is_repeatable and not self.state.conditions.is_dead:
            if self.state.knows(include) and not inclusion.is_solution:
                self.lines += comments_around(lines)
                return
            self.state.learn(include)
        if without_local_path(name) != name:
            lines = [*comments_around(lines), added_line(f'#include "{without_local_path(name)}"', inclusion)]
        self.lines += lines

    def _report_missing(self, include: Include) -> None:
        if is_system_header(include.name) or self.search.is_left_to_judge(include) or not self.state.is_certain:
            return
        if include.is_quoted or self.search.has_folder_of(include):
            raise self._error(f"cannot find {include.name}; {MISSING_ADVICE}")
        self._warn(f"<{include.name}> was not found and stays an include; {MISSING_ADVICE}")

    def _note_questions(self, lines: list[BundleLine], current: _OpenFile) -> None:
        for number, line in enumerate(lines, len(self.lines)):
            self.asking_lines.append(number)
            for include, _, _ in asked_headers(line.lexed.tokens):
                found = self.search.find(include, current.folder)
                if found and not self.search.is_left_to_judge(include) and not self.state.conditions.is_dead:
                    self.questions.append(Question(number, include, found))

    def _check_limits(self, header: BundledFile) -> None:
        if self.walk.is_too_deep:
            message = f"includes are nested more than {MAX_INCLUDE_DEPTH} deep; does a header lack `#pragma once`?"
            raise self._error(message, LimitError)
        self.characters += header.size
        if header in self.copies:
            self.repeats += 1
        if len(self.lines) > MAX_LINES or self.characters > MAX_CHARACTERS or self.repeats > MAX_REPEATS:
            raise self._error("the bundle is too large; does a header lack `#pragma once`?", LimitError)

    def _warn(self, message: str) -> None:
        current = self.walk.open_files[-1]
        self.warnings.append(located(message, shown(current.path), current.line))

    def _error(self, message: str, kind: type[KyoproError] = KyoproError, inside: Link | None = None) -> KyoproError:
        chain = [(it.path, it.line) for it in self.walk.open_files]
        return chained_error(message, [*chain, inside] if inside else chain, "included", kind)
