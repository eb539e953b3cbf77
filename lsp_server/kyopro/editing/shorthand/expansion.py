"""What one shorthand becomes."""

from typing import NamedTuple

from kyopro.base.text.edits import Diagnostic, Edit, Position


class Expansion(NamedTuple):
    start: Position
    end: Position
    edits: tuple[Edit, ...] = ()
    """The first replaces the shorthand. None where it is malformed."""
    problems: tuple[Diagnostic, ...] = ()
    cursor: int | None = None
    """An offset into the first edit's text; by default its end."""
    includes: tuple[str, ...] = ()
    """The `#include` lines that the result needs and the file lacks."""


class MalformedError(Exception):
    """A shorthand that cannot be expanded. `fix` is a shorthand that is probably meant."""

    def __init__(self, message: str, fix: str | None = None) -> None:
        super().__init__(message)
        self.fix = fix


def malformed(start: Position, end: Position, error: MalformedError, comment_sign: str) -> Expansion:
    """Every mistake has a fix: the likely meaning, or else setting the text aside so that the file runs."""
    fix: tuple[str, tuple[Edit, ...]]
    if error.fix is not None:
        fix = f"Change to {error.fix}", (Edit(start, end, error.fix),)
    elif comment_sign == "#":
        fix = "Comment it out", (Edit(start, start, "pass  # "),)
    else:
        fix = "Comment it out", (Edit(start, start, "/* "), Edit(end, end, " */"))
    return Expansion(start, end, problems=(Diagnostic(start, end, str(error), True, (fix,)),))
