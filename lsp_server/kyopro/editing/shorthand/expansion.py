"""What one shorthand becomes."""

from typing import NamedTuple

from kyopro.base.text.edits import Diagnostic, Edit, Position


class Marker(NamedTuple):
    """A shorthand in square brackets, such as `[kmp]`, `[rand]` or `[500}`."""

    name: str
    """The text between the brackets."""
    start: Position
    end: Position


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


def malformed(start: Position, end: Position, error: MalformedError, *commenting: Edit) -> Expansion:
    """A mistake with its quick fix. Where the likely meaning is unknown, the edits in `commenting` are the fix."""
    if error.fix is None:
        fix = "Comment it out", commenting
    else:
        fix = f"Change to {error.fix}", (Edit(start, end, error.fix),)
    return Expansion(start, end, problems=(Diagnostic(start, end, str(error), True, (fix,)),))
