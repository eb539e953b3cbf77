"""`#if` and its relatives: what they test, and where a line stands among them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

CONDITION_STARTS = ("if", "ifdef", "ifndef")
CONDITION_BRANCHES = ("else", "elif", "elifdef", "elifndef")
CONDITIONS = (*CONDITION_STARTS, *CONDITION_BRANCHES, "endif")


class IfState(NamedTuple):
    depth: int = 0
    """How many conditions are open."""
    dead_from: int = 0
    """The depth of the outermost branch that is never compiled, such as that of `#if 0`; or 0."""

    def around(self, name: str) -> IfState:
        """The state in which a directive stands. An `#else` and an `#endif` are outside their own block."""
        if not self.depth or name in CONDITION_STARTS or name not in CONDITIONS:
            return self
        return IfState(self.depth - 1, self.dead_from * (self.dead_from < self.depth))

    def after(self, name: str, arguments: Sequence[str]) -> IfState:
        outer = self.around(name)
        if name in CONDITION_STARTS or (name in CONDITION_BRANCHES and self.depth):
            depth = outer.depth + 1
            return IfState(depth, outer.dead_from or depth * (fixed_truth(name, arguments) is False))
        return outer


def fixed_truth(name: str, arguments: Sequence[str]) -> bool | None:
    """None for a condition that depends on a macro."""
    if name in ("if", "elif"):
        return {"0": False, "false": False, "(0)": False, "1": True}.get("".join(arguments))
    return name == "else" or None


def tested_macro(name: str, arguments: Sequence[str]) -> tuple[str, bool] | None:
    """For a condition that only asks whether a macro is defined: the macro, and the answer that it wants."""
    words = [word for word in arguments if word not in ("(", ")")]
    if name in ("ifdef", "ifndef", "elifdef", "elifndef") and words:
        return words[0], not name.endswith("ndef")
    if name in ("if", "elif") and words[:-1] in (["defined"], ["!", "defined"], ["not", "defined"]):
        return words[-1], len(words) == 2
    return None
