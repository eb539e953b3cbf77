"""Where a line stands among brackets, blocks and statements.

A state holds no line numbers, so the states below an edit stay valid whenever the edit leaves the nesting alone.
"""

from bisect import bisect_left
from typing import Final, NamedTuple

from kyopro.languages.cpp.preprocessor.conditions import IfState

MAX_NESTING = 1000

# The kinds of frame. The first five hold statements.
FILE: Final = "file"
NAMESPACE: Final = "namespace"
TYPE: Final = "type"
BLOCK: Final = "block"
HEADER: Final = "header"
"""A `for (...)`, `else`, loop macro or the like, whose body is one statement."""
LIST: Final = "list"
"""The braces of an initialiser or an enum."""
BRACKET: Final = "bracket"
HOLDS_STATEMENTS = frozenset((FILE, NAMESPACE, TYPE, BLOCK, HEADER))


class Frame(NamedTuple):
    """A bracket, block or header that is still open."""

    kind: str
    word: str = ""
    """The token that opened the frame: a bracket, or a header's first word."""
    indent: str = ""
    """The indentation of the line that the frame belongs to."""
    outer_seen: int = 0
    outer_indent: str = ""
    """These two hold the `seen` and `indent` of the statement around the frame, until the frame closes."""
    ends_statement: bool = False
    """Whether closing the frame completes the statement. It does for a function's body, but not for a lambda's."""
    first_column: int = 0
    """For a bracket with text after it on its line: how far that text is from the line's indentation."""
    inner_indent: str | None = None
    """The indentation of a switch's last label, or of a namespace's first statement."""
    semicolons: int = 0


class State(NamedTuple):
    """The nesting between two lines."""

    frames: tuple[Frame, ...] = (Frame(FILE),)
    seen: int = 0
    """Flags for what the unfinished statement holds so far; 0 between statements."""
    last: str = ""
    """The unfinished statement's last token; between statements, the colon of a label just above."""
    indent: str = ""
    """The indentation of the unfinished statement's first line."""
    finished: tuple[Frame, ...] = ()
    """The headers that the last statement completed, up to the `if` that an `else` would continue."""
    conditions: IfState = IfState()
    """The open `#if` branches. The `saved` of each is the state at its block's `#if`."""

    @property
    def is_dead(self) -> bool:
        return self.conditions.is_dead

    @property
    def is_at_file_scope(self) -> bool:
        return len(self.frames) == 1 and not self.seen


# The kinds of mark. A mark can also have the kind of a frame, which means that such a frame opens there.
STATEMENT: Final = "statement"
GUESSED: Final = "guessed"
"""A statement that starts although the one before has no semicolon."""
CLOSE: Final = "close"


class Mark(NamedTuple):
    """A token at which a statement starts, or a scope opens or closes."""

    token: int
    kind: str
    depth: int
    """The number of frames once the token has had its effect."""


class Step(NamedTuple):
    """What one line does to the nesting."""

    entry: State
    marks: tuple[Mark, ...]
    exit: State

    def has_mark_at(self, token: int) -> bool:
        place = bisect_left(self.marks, (token,))
        return place < len(self.marks) and self.marks[place].token == token
