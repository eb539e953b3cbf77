"""One C or C++ file as the preprocessor sees it: tokens, directives and guards."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Self

from kyopro.base.text.lines import split_lines
from kyopro.base.text.scanning import ScannedText
from kyopro.languages.cpp.lexer import CLEAN, LexedLine, lex_line
from kyopro.languages.cpp.preprocessor.directives import Directive, read_directives
from kyopro.languages.cpp.preprocessor.guards import Guard, guards_in, holds_whole_file


class SourceFile(ScannedText[LexedLine]):
    def __init__(self, lines: Sequence[str], path: Path | None = None, previous: SourceFile | None = None) -> None:
        """`previous` is an earlier version of the text, whose unchanged lines are not scanned again."""
        self.path = path
        self._reused = self._scan(lines, lex_line, CLEAN, previous)

    @classmethod
    def of(cls, text: str, path: Path | None = None) -> Self:
        return cls(split_lines(text), path)

    @cached_property
    def directives(self) -> list[Directive]:
        return read_directives(self.lexed, self.lines_with("#"))

    @cached_property
    def guards(self) -> list[Guard]:
        return list(guards_in(self.directives, self.lexed))

    @cached_property
    def guard(self) -> Guard | None:
        """The guard that holds the whole file."""
        return next((it for it in self.guards[:1] if holds_whole_file(it, self.directives, self.lexed)), None)

    @cached_property
    def has_pragma_once(self) -> bool:
        return any(directive.is_pragma_once for directive in self.directives)

    @cached_property
    def outer_blocks(self) -> list[list[Directive]]:
        """The outermost `#if` blocks, and each directive outside them as a block of one. Guards are left out."""
        of_guards = {directive for guard in self.guards for directive in guard}
        blocks: list[list[Directive]] = [[]]
        for directive in self.directives:
            if directive not in of_guards:
                blocks[-1].append(directive)
                if directive.below.depth <= blocks[-1][0].depth:
                    blocks.append([])
        return blocks[:-1]

    @cached_property
    def unconditional(self) -> frozenset[Directive]:
        return frozenset(block[0] for block in self.outer_blocks if len(block) == 1)
