"""Which includes a C++ file lacks, and where they go."""

from collections.abc import Iterable
from functools import cached_property

from kyopro.languages.cpp.preprocessor.system_headers import BITS, is_system_header
from kyopro.languages.cpp.source import CppSource

_SETS_UP_HEADERS = ("NDEBUG", "LOCAL", "DEBUG", "ONLINE_JUDGE", "NOMINMAX", "PROBLEM")


class CppIncludes:
    """A line number here means the line before which text is inserted. Only the needed part of the file is read."""

    def __init__(self, source: CppSource) -> None:
        self.source = source

    def lacking_includes(self, wanted: Iterable[str]) -> list[str]:
        sources = (self.source, *self.source.surroundings.headers)
        present = {it.include.name for source in sources for it in source.unconditional if it.include}
        lacking = []
        for text in dict.fromkeys(wanted):
            name = text.removeprefix("#include <").removesuffix(">")
            # Some builds of GCC leave <cassert> out of <bits/stdc++.h>.
            is_covered = BITS in present and name.isidentifier() and name != "cassert"
            is_block_present = "\n" in text and self._has_lines(text.split("\n"))
            if not (name in present or is_covered or is_block_present):
                lacking.append(text)
        return lacking

    def _has_lines(self, wanted: list[str]) -> bool:
        starts = (it.first_line for it in self.source.directives)
        lines = self.source.lines
        return any(
            [line.strip() for line in lines[n : n + len(wanted)]] == list(map(str.strip, wanted)) for n in starts
        )

    @cached_property
    def include_line(self) -> int:
        """The line for new includes: above any macro that could break a header, and below those that configure one."""
        source = self.source
        code = (number for number, line in enumerate(source.lexed) if line.tokens and not line.in_directive)
        limit = next(code, len(source.lines) - 1)
        after_include = None
        for directive in source.directives:
            if directive.first_line >= limit:
                break
            name = directive.arguments[0] if directive.arguments else "_"
            is_users = (
                directive.include and directive.include.is_quoted and not is_system_header(directive.include.name)
            )
            if is_users or (directive.name == "define" and name[0] != "_" and name not in _SETS_UP_HEADERS):
                limit = directive.below.branches[0].saved if directive.depth else directive.first_line
            elif directive.include and not directive.depth:
                after_include = directive.last_line + 1
        return self._boundary_at_or_before(limit) if after_include is None else after_include

    def _is_boundary(self, line: int, conditions: bool = False) -> bool:
        """Whether the line starts between two declarations at file scope. With `conditions`, it may be in an `#if`."""
        if line >= len(self.source.lines):
            last = self.source.step_at(len(self.source.lines) - 1).exit
            return last.is_at_file_scope and not last.conditions.depth
        state, carry = self.source.step_at(line).entry, self.source.lexed[line].entry
        is_between = state.is_at_file_scope and not carry.closer and not carry.spliced
        return is_between and (conditions or state.conditions.depth <= (1 if self.source.guard else 0))

    def _boundary_at_or_after(self, line: int) -> int:
        later = range(line, len(self.source.lines) + 1)
        return next(filter(self._is_boundary, later), None) or self._boundary_at_or_before(line)

    def _boundary_at_or_before(self, line: int) -> int:
        line = next(filter(self._is_boundary, range(line, 0, -1)), 0)
        # A comment just above a declaration belongs to it.
        start = line
        while start and start < len(self.source.lines) and self._is_comment(start - 1):
            start -= 1
        return start if start and self._is_boundary(start) else line

    def _is_comment(self, line: int) -> bool:
        return not self.source.lexed[line].tokens and bool(self.source.lexed[line].quiet)
