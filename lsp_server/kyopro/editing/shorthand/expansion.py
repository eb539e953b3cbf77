"""What one shorthand becomes."""

from typing import NamedTuple

from kyopro.base.text.edits import Diagnostic, Edit, Position


class Expansion(NamedTuple):
    start: Position
    end: Position
    edits: tuple[Edit, ...] = ()
    """The first edit replaces the shorthand. A malformed shorthand has no edits."""
    problems: tuple[Diagnostic, ...] = ()
    cursor: int | None = None
    """The cursor's offset in the first edit's text. None means the end of that text."""
    includes: tuple[str, ...] = ()
    """The `#include` lines that the result needs and the file lacks."""
    support: tuple[Edit, ...] = ()
    """Insertions of code that the result calls. One that several expansions share is made once."""


class MalformedError(Exception):
    """A shorthand that cannot be expanded. `fix` is the text that the user probably meant."""

    def __init__(self, message: str, fix: str | None = None) -> None:
        super().__init__(message)
        self.fix = fix


def malformed(start: Position, end: Position, error: MalformedError, comment_sign: str) -> Expansion:
    """Every mistake gets a quick fix: the likely meaning, or else a comment round the text so that the file runs."""
    fix: tuple[str, tuple[Edit, ...]]
    if error.fix is not None:
        fix = f"Change to {error.fix}", (Edit(start, end, error.fix),)
    elif comment_sign == "#":
        fix = "Comment it out", (Edit(start, start, "pass  # "),)
    else:
        fix = "Comment it out", (Edit(start, start, "/* "), Edit(end, end, " */"))
    return Expansion(start, end, problems=(Diagnostic(start, end, str(error), True, (fix,)),))
