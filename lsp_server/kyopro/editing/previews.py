"""What the shorthand at a place would become."""

from collections.abc import Sequence
from typing import NamedTuple

from kyopro.base.text.edits import Edit, Position
from kyopro.editing.shorthand.expanding import change_of, expansions_in
from kyopro.editing.shorthand.expansion import Expansion
from kyopro.editing.shorthand.markers import find_markers, paste_markers
from kyopro.editing.shorthand.random_numbers import Dice, random_expansions
from kyopro.library.document import Document
from kyopro.library.entry import Entry


class Preview(NamedTuple):
    start: Position
    end: Position
    edits: tuple[Edit, ...]
    text: str
    """The text that replaces the shorthand itself."""
    cursor: int | None = None
    entry: Entry | None = None


def expansions_on(document: Document, lines: Sequence[int], cursor_line: int | None) -> list[Expansion]:
    """The random numbers and the statement shorthands on these lines."""
    return [*random_expansions(document, lines, Dice()), *expansions_in(document, lines, cursor_line)]


def previews_on(document: Document, line: int, has_cursor: bool = True) -> list[Preview]:
    """The previews of a line's shorthands.

    `has_cursor` says that the cursor is on this line, which is the only place where `rin` expands.
    """
    previews = []
    for marker in find_markers(document, [line]):
        change, pasted = paste_markers(document, [marker])
        if pasted:
            here = [edit.text for edit in change.edits if edit.start == marker.start and edit.end == marker.end]
            previews.append(Preview(marker.start, marker.end, change.edits, "".join(here), None, pasted[0]))
    for expansion in expansions_on(document, [line], line if has_cursor else None):
        if expansion.edits:
            edits = change_of(document, [expansion], None).edits
            previews.append(Preview(expansion.start, expansion.end, edits, expansion.edits[0].text, expansion.cursor))
    return previews


def preview_at(document: Document, position: Position, has_cursor: bool = True) -> Preview | None:
    return next((it for it in previews_on(document, position.line, has_cursor) if it.start <= position <= it.end), None)
