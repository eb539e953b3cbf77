"""Include guards: an `#ifndef X`, however it is spelled, and then `#define X`."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from kyopro.languages.cpp.lexer import LexedLine
from kyopro.languages.cpp.preprocessor.conditions import CONDITION_STARTS, tested_macro
from kyopro.languages.cpp.preprocessor.directives import Directive

_FLAG_ENDINGS = ("LOCAL", "JUDGE", "DEBUG", "_SOURCE", "ATCODER", "EVAL")


class Guard(NamedTuple):
    opening: Directive
    definition: Directive
    closing: Directive

    @property
    def macro(self) -> str:
        return self.definition.arguments[0]

    @property
    def is_plain(self) -> bool:
        """Whether the guard's macro has no value that code could use."""
        return self.definition.arguments[1:] in ((), ("1",))

    @property
    def may_be_a_flag(self) -> bool:
        """Whether a compiler's command line may define the macro, although it is used like a guard."""
        return self.macro.rstrip("_").endswith(_FLAG_ENDINGS)


def guards_in(directives: Sequence[Directive], lexed: Sequence[LexedLine]) -> Iterator[Guard]:
    """The guards that are outside any condition, whether they hold the whole file or a part of it."""
    outer = [index for index, it in enumerate(directives) if not it.depth]
    for start, end in pairwise(outer):
        opening, definition, closing = directives[start], directives[start + 1], directives[end]
        if opening.name not in CONDITION_STARTS or closing.name != "endif" or definition.name != "define":
            continue
        # A block with nothing else inside sets a switch such as NOMINMAX, or a constant's default.
        has_content = end > start + 2 or has_code(lexed[opening.first_line : closing.first_line])
        if has_content and tested_macro(opening.name, opening.arguments) == ("".join(definition.arguments[:1]), False):
            yield Guard(opening, definition, closing)


def holds_whole_file(guard: Guard, directives: Sequence[Directive], lexed: Sequence[LexedLine]) -> bool:
    """Whether a compiler may skip the whole file once the guard's macro is defined."""
    outer = [it for it in directives if not it.depth and not it.is_pragma_once]
    outside = (*lexed[: guard.opening.first_line], *lexed[guard.closing.last_line + 1 :])
    return len(outer) == 2 and guard.is_plain and not has_code(outside)


def has_code(lexed: Sequence[LexedLine]) -> bool:
    return any(line.tokens and not line.in_directive for line in lexed)
