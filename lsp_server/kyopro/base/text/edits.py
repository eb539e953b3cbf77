"""Edits and diagnostics, which are what every editing feature returns.

Lines and columns count from 0, and columns count code points.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple


class Position(NamedTuple):
    line: int
    column: int


class Edit(NamedTuple):
    start: Position
    end: Position
    text: str


class Diagnostic(NamedTuple):
    start: Position
    end: Position
    message: str
    is_error: bool = True
    fixes: tuple[tuple[str, tuple[Edit, ...]], ...] = ()
    """A title and its edits for each way to mend the problem."""
    is_hint: bool = False


class Change(NamedTuple):
    """What a feature does to a text, with the mistakes that it found there."""

    edits: tuple[Edit, ...] = ()
    cursor: Position | None = None
    """The cursor's place in the text after the edits."""
    problems: tuple[Diagnostic, ...] = ()


def insertion(at: Position, text: str) -> Edit:
    return Edit(at, at, text)


def in_order(edits: Iterable[Edit]) -> list[Edit]:
    """The edits in the order of their places.

    Insertions at one place keep their order, and come before a replacement there.
    """
    return sorted(edits, key=lambda edit: (edit.start, edit.end))


def spans(lines: Sequence[str], edits: Iterable[Edit]) -> list[tuple[int, int, str]]:
    """The edits in order, as offsets into the whole text."""
    starts = [0, *accumulate(map(len, lines))]
    return [
        (starts[edit.start.line] + edit.start.column, starts[edit.end.line] + edit.end.column, edit.text)
        for edit in in_order(edits)
    ]


def apply_edits(lines: Sequence[str], edits: Iterable[Edit]) -> str:
    text = "".join(lines)
    pieces = []
    done = 0
    for start, end, new_text in spans(lines, edits):
        if start < done:
            raise ValueError("edits overlap")
        pieces += [text[done:start], new_text]
        done = end
    return "".join(pieces) + text[done:]


def text_between(lines: Sequence[str], start: Position, end: Position) -> str:
    if start.line == end.line:
        return lines[start.line][start.column : end.column]
    middle = "".join(lines[start.line + 1 : end.line])
    return lines[start.line][start.column :] + middle + lines[end.line][: end.column]


def end_of_text(start: Position, text: str) -> Position:
    """Where `text` ends when it is written at `start`."""
    breaks = text.count("\n") + text.count("\r") - text.count("\r\n")
    if not breaks:
        return Position(start.line, start.column + len(text))
    return Position(start.line + breaks, len(text) - 1 - max(text.rfind("\n"), text.rfind("\r")))


def position_after(position: Position, edits: Iterable[Edit]) -> Position:
    """Where a position is once the edits are made. A position inside an edit moves to the edit's end."""
    for edit in reversed(in_order(edits)):
        if position < edit.start:
            continue
        new_end = end_of_text(edit.start, edit.text)
        if position <= edit.end:
            position = new_end
        elif position.line == edit.end.line:
            position = Position(new_end.line, new_end.column + position.column - edit.end.column)
        else:
            position = Position(position.line + new_end.line - edit.end.line, position.column)
    return position
