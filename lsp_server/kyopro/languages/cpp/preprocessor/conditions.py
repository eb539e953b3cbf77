"""`#if` and its relatives. Every reader of C++ follows them through `IfState`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from kyopro.base.errors import LimitError

CONDITION_STARTS = ("if", "ifdef", "ifndef")
CONDITION_BRANCHES = ("else", "elif", "elifdef", "elifndef")
CONDITIONS = frozenset((*CONDITION_STARTS, *CONDITION_BRANCHES, "endif"))
MAX_CONDITION_DEPTH = 1000


class Branch(NamedTuple):
    """One branch of an `#if` block."""

    number: int
    """The branch's place in its block, from 0."""
    is_dead: bool
    """The compiler never reads this branch."""
    doubt_depth: int
    """The depth of the innermost branch, of this one and those around it, that the compiler may skip; or 0."""
    is_settled: bool | None
    """Whether this branch or an earlier one of its block is taken. None means that the judge decides."""
    saved: Any
    """Whatever the caller passed as `saved` at the block's `#if`, such as its line."""


class IfState(NamedTuple):
    """The branches that are open at a place in a text, outermost first."""

    branches: tuple[Branch, ...] = ()

    @property
    def depth(self) -> int:
        return len(self.branches)

    @property
    def is_dead(self) -> bool:
        return bool(self.branches) and self.branches[-1].is_dead

    @property
    def doubt_depth(self) -> int:
        return self.branches[-1].doubt_depth if self.branches else 0

    def ended_by(self, name: str) -> Branch | None:
        """The branch that a directive of this name ends."""
        return self.branches[-1] if self.branches and name in CONDITIONS and name not in CONDITION_STARTS else None

    def around(self, name: str) -> IfState:
        """The state in which a directive stands. An `#else` and an `#endif` are outside their own block."""
        return IfState(self.branches[:-1]) if self.ended_by(name) else self

    def after(self, name: str, arguments: Sequence[str], saved: object = None) -> IfState:
        """The state below a directive, for a reader that knows no macros.

        Only `#if 0` hides text from such a reader. The `#else` of an `#if 1` is read, since the user may switch to it.
        """
        if name not in CONDITIONS:
            return self
        return self.assuming(name, False if fixed_truth(name, arguments) is False else None, saved)

    def assuming(self, name: str, truth: bool | None, saved: object = None) -> IfState:
        """The state below a directive whose condition has this truth. None means that the judge decides."""
        previous, outer = self.ended_by(name), self.around(name)
        if name == "endif" or not (previous or name in CONDITION_STARTS):
            return outer
        if outer.depth == MAX_CONDITION_DEPTH:
            raise LimitError(f"conditions are nested more than {MAX_CONDITION_DEPTH} deep")
        if name == "else":
            truth = True
        earlier = previous.is_settled if previous else False
        branch = Branch(
            number=previous.number + 1 if previous else 0,
            is_dead=outer.is_dead or truth is False or earlier is True,
            doubt_depth=outer.doubt_depth if truth and earlier is False else outer.depth + 1,
            is_settled=earlier if earlier or truth is False else truth,
            saved=previous.saved if previous else saved,
        )
        return IfState((*outer.branches, branch))


def fixed_truth(name: str, arguments: Sequence[str]) -> bool | None:
    """The truth of a condition, or None if it depends on a macro."""
    if name in ("if", "elif"):
        return {"0": False, "false": False, "(0)": False, "1": True}.get("".join(arguments))
    return True if name == "else" else None


def tested_macro(name: str, arguments: Sequence[str]) -> tuple[str, bool] | None:
    """If a condition only asks whether a macro is defined, returns the macro and the answer that it wants."""
    words = [word for word in arguments if word not in ("(", ")")]
    if name in ("ifdef", "ifndef", "elifdef", "elifndef") and words:
        return words[0], not name.endswith("ndef")
    if name in ("if", "elif") and words[:-1] in (["defined"], ["!", "defined"], ["not", "defined"]):
        return words[-1], len(words) == 2
    return None
