"""Tells a library that the solution needs from a local aid, such as a `debug.h`, that it is written to do without.

The judge has neither. `__has_include` must find the library in the bundle, and must not find the aid.
"""

import re
from collections.abc import Sequence, Set
from itertools import pairwise

from kyopro.bundle.lines import BundleLine, Question
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.preprocessor.conditions import CONDITIONS
from kyopro.languages.cpp.preprocessor.system_headers import is_atcoder_header
from kyopro.languages.cpp.source import CppSource


class OptionalCode:
    """Finds which of a bundle's lines the program can do without. A `part` is a set of line numbers."""

    def __init__(self, lines: Sequence[BundleLine], guards: Set[str]) -> None:
        self.source = CppSource([f"{line.text}\n" for line in lines])
        definitions = (it for it in self.source.directives if it.name == "define" and it.arguments)
        self.macros = {it.first_line: it.arguments[0] for it in definitions if it.arguments[0] not in guards}

    def needed(self, questions: Sequence[Question]) -> list[Question]:
        """The questions whose header the program cannot do without."""
        branches = {question: self._branches(question) for question in questions}
        optional = {line for present, _ in branches.values() for line in present}
        return [it for it, (present, absent) in branches.items() if self._is_needed(it, present, absent, optional)]

    def is_tested_for(self, part: Set[int]) -> bool:
        """Whether other code asks if the part's macros are defined, and so expects that they may not be."""
        macros = {name for line, name in self.macros.items() if line in part}
        conditions = (it for it in self.source.directives if it.name in CONDITIONS and it.first_line not in part)
        return any(not macros.isdisjoint(it.arguments) for it in conditions)

    def _branches(self, question: Question) -> tuple[set[int], set[int]]:
        """The lines that are compiled if the header exists, and the lines that are compiled if it does not."""
        asking = next(it for it in self.source.directives if it.last_line >= question.line)
        block = [it.first_line for it in self.source.directives if it.block_start == asking.block_start]
        branches = [range(start, end) for start, end in pairwise(block) if start >= asking.first_line]
        own, later = {line for it in branches[:1] for line in it}, {line for it in branches[1:] for line in it}
        negation = rf"(!|not)\(*__has_include\(.{re.escape(question.include.name)}"
        return (later, own) if re.search(negation, "".join(asking.arguments)) else (own, later)

    def _is_needed(self, question: Question, present: Set[int], absent: Set[int], optional: Set[int]) -> bool:
        lexed = self.source.lexed
        fallback = absent - optional
        if is_atcoder_header(question.include.name) or any(lexed[it].tokens[:2] == ("#", "error") for it in fallback):
            return True
        has_fallback = any(it in self.macros or (lexed[it].tokens and not lexed[it].in_directive) for it in fallback)
        if has_fallback or self.is_tested_for(present):
            return False
        provided = {name for line, name in self.macros.items() if line in present}
        elsewhere = {name for line, name in self.macros.items() if line not in optional}
        for name, symbols in self.source.symbols.by_name.items():
            for symbol in symbols:
                line = self.source.outline.token_lines[symbol.statement.start]
                if line not in optional:
                    elsewhere.add(name)
                elif line in present and symbol.scope.kind in (nesting.FILE, nesting.NAMESPACE):
                    provided.add(name)
        provided -= elsewhere
        return any(not provided.isdisjoint(it.tokens) for line, it in enumerate(lexed) if line not in optional)
