"""Replaces includes by the text of their headers. Every condition stays for the judge's compiler to decide."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from zlib import crc32

from kyopro.bundle.chain import Place, chained_error, shown
from kyopro.bundle.conditions import Conditions, is_pragma_once, may_be_a_flag
from kyopro.bundle.headers import Header, Headers
from kyopro.bundle.lines import Inclusion, Inlined, Line, added_line, comments_around
from kyopro.bundle.rewording import include_spelled, with_headers_found, with_include_level, without_folder
from kyopro.bundle.search import HeaderSearch, is_system_header, without_local_path
from kyopro.cpp.preprocessor.directives import CONDITION_BRANCHES, CONDITION_STARTS, Directive, Include
from kyopro.cpp.preprocessor.includes import MAX_INCLUDE_DEPTH
from kyopro.cpp.preprocessor.macros import Macros
from kyopro.errors import KyoproError, LimitError, located
from kyopro.library.catalogue import bundled_entry_name
from kyopro.library.header import parse_header

MAX_LINES = 1_000_000
MAX_CHARACTERS = 64 << 20
MAX_COPIES = 50_000
# These define `assert` anew each time.
_ASSERT_HEADERS = ("cassert", "assert.h", "bits/stdc++.h", "bits/extc++.h")


def inline(text: str, path: Path, encoding: str, search: HeaderSearch) -> tuple[Inlined, list[Path]]:
    """The bundle's lines, and the files that were read for it."""
    solution = Header(text, path, encoding)
    inliner = _Inliner(Headers(search, solution, path))
    label = search.label(path, Include(path.name, True))
    inliner.copy(solution, Path(os.path.abspath(path)), Inclusion(label, is_solution=True))
    return inliner.result(), inliner.headers.paths


class _Inliner:
    def __init__(self, headers: Headers) -> None:
        self.headers = headers
        self.search = headers.search
        self.lines: list[Line] = []
        self.warnings: list[str] = []
        self.conditions = Conditions()
        self.chain: list[Place] = []
        self.copies: Counter[Header] = Counter()
        self.characters = self.copy_count = 0
        self.definitions: dict[str, list[tuple[Header, Directive]]] = {}
        self.undefined: set[str] = set()
        self.guards: set[str] = set()
        self.header_macros: set[tuple[str, ...]] = set()
        """The definitions through which a header was included."""
        self.once_macros: dict[Header, str] = {}
        self.once_lines: dict[Header, list[int]] = {}
        self.repeats = 0
        """How many of the open headers may have been read before, in which case the compiler skips this copy."""
        self.includes_itself = False

    def result(self) -> Inlined:
        single = (lines for header, lines in self.once_lines.items() if self.copies[header] == 1)
        needless = set() if self.includes_itself else {index for lines in single for index in lines}
        lines = [line for index, line in enumerate(self.lines) if index not in needless]
        if self.header_macros:
            lines = [without_folder(it) if it.lexed.tokens[2:] in self.header_macros else it for it in lines]
        guards = frozenset(() if self.includes_itself else self.guards)
        warnings = list(dict.fromkeys((*self.warnings, *self.headers.warnings)))
        return Inlined(lines, guards, self.headers.outside_words, warnings)

    def copy(self, header: Header, path: Path, inclusion: Inclusion) -> None:
        source = header.source
        lines = [Line(*pair, inclusion, n) for n, pair in enumerate(zip(source.lines, source.lexed, strict=True), 1)]
        if self.chain and "__INCLUDE_LEVEL__" in source.words:
            lines = [with_include_level(line, len(self.chain)) for line in lines]
        has_once = not inclusion.is_solution and any(map(is_pragma_once, source.directives))
        is_repeat = bool(self.copies[header]) and (has_once or bool(header.guard))
        self.copies[header] += 1
        self.repeats += is_repeat
        if has_once:
            self._add_once_line("#ifndef {}", header, inclusion)
        done = parse_header(source.lines, "//").line_count if inclusion.entry else 0
        depth = self.conditions.depth
        self.chain.append((path, 1))
        for directive in source.directives:
            self.lines += lines[done : directive.first_line]
            done = directive.last_line + 1
            self.chain[-1] = path, directive.first_line + 1
            if directive.name in (*CONDITION_BRANCHES, "endif") and self.conditions.depth == depth:
                raise self._error(f"#{directive.name} has no #if")
            self._read(directive, lines[directive.first_line : done], header)
        if self.conditions.depth != depth:
            raise self._error("an #if of this file has no #endif")
        self.lines += lines[done:]
        self.chain.pop()
        self.repeats -= is_repeat
        if has_once:
            self._add_once_line("#endif  // {}", header, inclusion)
        if header.guard and header.guard_macro not in self.undefined:
            self.conditions.learn(header.guard_macro)

    def _read(self, directive: Directive, lines: list[Line], header: Header) -> None:
        name, conditions = directive.name, self.conditions
        if "__has_include" in directive.arguments:
            lines = [with_headers_found(line, self._answer_has_include) for line in lines]
        if name in CONDITION_STARTS:
            conditions.open(self._truth_of(directive, header))
        elif name in CONDITION_BRANCHES:
            earlier = conditions.close()
            conditions.open(self._truth_of(directive, header), earlier)
        elif name == "endif":
            conditions.close()
        elif name == "include":
            return self._include(directive, lines, header)
        elif is_pragma_once(directive):
            return self._pragma_once(lines, header)
        elif directive.arguments and not conditions.is_dead:
            self._note_macro(directive, header)
        self.lines += lines
        return None

    def _truth_of(self, directive: Directive, header: Header) -> bool | None:
        macro = header.guard_macro
        if directive is header.guard and not self.conditions.knows(macro):
            # If the header's own guard is defined, the header has been read, and so has all that it includes.
            if may_be_a_flag(macro) or any(by is not header for by, _ in self.definitions.get(macro, ())):
                return None
            self.guards.add(macro)
            return True
        # The copy that was read may have taken another branch.
        return None if self.repeats else self.conditions.truth_of(directive)

    def _note_macro(self, directive: Directive, header: Header) -> None:
        macro = directive.arguments[0]
        if directive.name == "define":
            self.definitions.setdefault(macro, []).append((header, directive))
            if not (self.repeats and macro in self.undefined):
                self.conditions.learn(macro)
        elif directive.name == "undef" or (directive.name, macro) == ("pragma", "pop_macro"):
            macro = macro if directive.name == "undef" else "".join(directive.arguments[2:3]).strip('"')
            if self.conditions.is_certain and directive.name == "undef" and not self.repeats:
                self.definitions.pop(macro, None)
            self.undefined.add(macro)
            self.conditions.forget(macro)

    def _pragma_once(self, lines: list[Line], header: Header) -> None:
        inclusion = lines[0].inclusion
        self.lines += lines if inclusion.is_solution else comments_around(lines)
        if not inclusion.is_solution:
            self._add_once_line("#define {}", header, inclusion)
        if not self.conditions.is_dead:
            self.conditions.learn(header)

    def _add_once_line(self, template: str, header: Header, inclusion: Inclusion) -> None:
        """A guard in the place of `#pragma once`. It is taken out again if the header gets only one copy."""
        if header not in self.once_macros:
            # The checksum keeps it apart from the guards in a header that is itself a bundle.
            checksum = crc32("".join(header.source.lines).encode("utf-8", "replace")) & 0xFFFF
            self.once_macros[header] = f"KYOPRO_ONCE_{len(self.once_macros) + 1}_{checksum:04X}"
        self.once_lines.setdefault(header, []).append(len(self.lines))
        self.lines.append(added_line(template.format(self.once_macros[header]), inclusion))

    def _include(self, directive: Directive, lines: list[Line], header: Header) -> None:
        inclusion, includer = lines[0].inclusion, self.chain[-1][0]
        include = directive.include or self._computed_include(directive, includer)
        if not include:
            self.lines += lines
            return
        found = None if self.conditions.is_dead else self.search.find(include, includer)
        if not found or self.search.is_left_to_judge(include):
            if found:
                self.headers.leave_to_judge(found)
            elif not self.conditions.is_dead:
                self._report_missing(include)
            self._keep_include(include, lines)
            return
        try:
            included = self.headers.read(found)
        except KyoproError as error:
            self.chain.append((found, error.line or 1))
            raise self._error(error.message, type(error)) from None
        if self.conditions.knows(included) or (included.guard and self.conditions.knows(included.guard_macro)):
            self.lines += comments_around(lines)
        elif included is header and inclusion.is_solution:
            self.includes_itself = True
            self.lines += [*comments_around(lines), added_line("#include __FILE__", inclusion)]
        else:
            self._check_limits(included)
            self.lines += comments_around(lines)
            self.copy(included, found, Inclusion(self.search.label(found, include), bundled_entry_name(found)))

    def _computed_include(self, directive: Directive, includer: Path) -> Include | None:
        if directive.arguments == ("__FILE__",):
            return Include(includer.name, True)
        if self.conditions.is_dead:
            return None
        names = "".join(directive.arguments)
        macros = Macros(enumerate(self._definitions_behind(names)))
        choices = {include_spelled(macros.expand(it.body)) for it in macros.definitions(names)}
        if len(choices) == 1 and None not in choices and self.conditions.knows(names):
            self.header_macros.update(it.arguments for it in self._definitions_behind(names))
            return choices.pop()
        if choices and all(it and not it.is_quoted and not self.search.find(it, includer) for it in choices):
            return None
        message = f"cannot tell which header `#include {names}` names; write the name out"
        if self.conditions.is_certain:
            raise self._error(message)
        self._warn(message)
        return None

    def _definitions_behind(self, macro: str) -> Iterator[Directive]:
        waiting, seen = [macro], {macro}
        for name in waiting:
            for _, definition in self.definitions.get(name, ()):
                yield definition
                waiting += sorted(set(definition.arguments) - seen)
                seen.update(definition.arguments)

    def _keep_include(self, include: Include, lines: list[Line]) -> None:
        name, inclusion = include.name, lines[0].inclusion
        is_assert_changed = any(it in self.definitions or it in self.undefined for it in ("NDEBUG", "assert"))
        is_repeatable = name in _ASSERT_HEADERS and is_assert_changed
        if is_system_header(name) and not is_repeatable and not self.conditions.is_dead:
            if self.conditions.knows(include) and not inclusion.is_solution:
                self.lines += comments_around(lines)
                return
            self.conditions.learn(include)
        if without_local_path(name) != name:
            lines = [*comments_around(lines), added_line(f'#include "{without_local_path(name)}"', inclusion)]
        self.lines += lines

    def _report_missing(self, include: Include) -> None:
        if is_system_header(include.name) or self.search.is_left_to_judge(include) or not self.conditions.is_certain:
            return
        advice = "add its folder with -I or include_dirs, or list it in judge_headers if the judge has it"
        if include.is_quoted or self.search.has_folder_of(include):
            raise self._error(f"cannot find {include.name}; {advice}")
        self._warn(f"<{include.name}> was not found and stays an include; {advice}")

    def _answer_has_include(self, include: Include) -> bool:
        if self.search.is_left_to_judge(include) or not self.search.find(include, self.chain[-1][0]):
            return False
        self._warn(f"__has_include finds {include.name} in the bundle, as it does here; judge_headers can leave it out")
        return True

    def _check_limits(self, header: Header) -> None:
        if len(self.chain) > MAX_INCLUDE_DEPTH:
            message = f"includes are nested more than {MAX_INCLUDE_DEPTH} deep; does a header lack `#pragma once`?"
            raise self._error(message, LimitError)
        self.characters += sum(map(len, header.source.lines))
        self.copy_count += 1
        if len(self.lines) > MAX_LINES or self.characters > MAX_CHARACTERS or self.copy_count > MAX_COPIES:
            raise self._error("the bundle is too large; does a header lack `#pragma once`?", LimitError)

    def _warn(self, message: str) -> None:
        self.warnings.append(located(message, shown(self.chain[-1][0]), self.chain[-1][1]))

    def _error(self, message: str, kind: type[KyoproError] = KyoproError) -> KyoproError:
        return chained_error(message, self.chain, "included", kind)
