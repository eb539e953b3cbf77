"""What is certain at a place among `#if` blocks, whatever the judge's compiler and flags are."""

from __future__ import annotations

from collections.abc import Hashable
from typing import NamedTuple

from kyopro.cpp.preprocessor.directives import CONDITION_STARTS, Directive, is_never_true
from kyopro.cpp.source import CppSource

_FLAG_ENDINGS = ("LOCAL", "JUDGE", "DEBUG", "_SOURCE", "ATCODER", "EVAL")


class _Reach:
    """A stretch of text. Whoever reads a line of it has read all its earlier lines."""

    is_open = True


class _Branch(NamedTuple):
    reach: _Reach
    is_dead: bool
    earlier: bool | None
    """Whether this branch or an earlier one of its block is taken; None where that depends on the judge."""


class Conditions:
    """A fact, such as "this macro is defined", holds until the uncertain branch in which it was learnt ends."""

    def __init__(self) -> None:
        self._branches = [_Branch(_Reach(), False, True)]
        self._facts: dict[Hashable, _Reach] = {}

    @property
    def depth(self) -> int:
        return len(self._branches)

    @property
    def is_dead(self) -> bool:
        return self._branches[-1].is_dead

    @property
    def is_certain(self) -> bool:
        return self._branches[-1].reach is self._branches[0].reach

    def knows(self, fact: Hashable) -> bool:
        return fact in self._facts and self._facts[fact].is_open

    def learn(self, fact: Hashable) -> None:
        if not self.knows(fact):
            self._facts[fact] = self._branches[-1].reach

    def forget(self, fact: Hashable) -> None:
        self._facts.pop(fact, None)

    def truth_of(self, directive: Directive) -> bool | None:
        if directive.name == "else" or (directive.name in ("if", "elif") and directive.arguments == ("1",)):
            return True
        if is_never_true(directive.name, directive.arguments):
            return False
        tested = tested_macro(directive)
        return tested[1] if tested and self.knows(tested[0]) else None

    def open(self, truth: bool | None, earlier: bool | None = False) -> None:
        outer = self._branches[-1]
        reach = outer.reach if truth and earlier is False else _Reach()
        is_dead = outer.is_dead or truth is False or earlier is True
        self._branches.append(_Branch(reach, is_dead, earlier or truth or (None if earlier is None else truth)))

    def close(self) -> bool | None:
        """Returns whether a branch of the block has been taken."""
        branch = self._branches.pop()
        if branch.reach is not self._branches[-1].reach:
            branch.reach.is_open = False
        return branch.earlier


def tested_macro(directive: Directive) -> tuple[str, bool] | None:
    """For a condition that only asks whether a macro is defined: the macro, and the answer that it wants."""
    words = [word for word in directive.arguments if word not in ("(", ")")]
    if directive.name in ("ifdef", "ifndef", "elifdef", "elifndef") and words:
        return words[0], not directive.name.endswith("ndef")
    if directive.name in ("if", "elif") and words[:-1] in (["defined"], ["!", "defined"]):
        return words[-1], len(words) == 2
    return None


def guard_of(source: CppSource) -> Directive | None:
    """The `#ifndef` that holds the whole file and is followed by the `#define` of its macro."""
    directives = [it for it in source.directives if not is_pragma_once(it)]
    if len(directives) < 3 or directives[0].name not in CONDITION_STARTS or directives[-1].name != "endif":
        return None
    opening, definition, closing = directives[0], directives[1], directives[-1]
    if definition.name != "define" or tested_macro(opening) != ("".join(definition.arguments[:1]), False):
        return None
    if any(it.depth == 0 for it in directives[1:-1]) or definition.arguments[1:] not in ((), ("1",)):
        return None
    # With nothing else inside, it is a switch such as NOMINMAX.
    if len(directives) == 3 and not any(line.tokens and not line.in_directive for line in source.lexed):
        return None
    outside = (*source.lexed[: opening.first_line], *source.lexed[closing.last_line + 1 :])
    return None if any(line.tokens and not line.in_directive for line in outside) else opening


def may_be_a_flag(macro: str) -> bool:
    """Whether a compiler's command line may define it, although it is used like a guard."""
    return macro.rstrip("_").endswith(_FLAG_ENDINGS)


def is_pragma_once(directive: Directive) -> bool:
    return directive.name == "pragma" and directive.arguments == ("once",)
