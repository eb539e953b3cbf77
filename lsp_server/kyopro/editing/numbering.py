"""Writing 01, 02, 03... at several places."""

from collections.abc import Iterable, Sequence

from kyopro.base.text.edits import Edit, Position
from kyopro.base.text.lines import content


def number_places(lines: Sequence[str], places: Iterable[tuple[Position, Position]]) -> list[Edit]:
    """A number replaces each place, from the top. A selection of several lines is numbered down a column."""
    targets: set[tuple[Position, Position]] = set()
    for start, end in (sorted(place) for place in places):
        if start.line == end.line:
            targets.add((start, end))
        else:
            last = end.line if end.column else end.line - 1
            targets |= set(column_places(start.line, last, start.column))
    ordered: list[tuple[Position, Position]] = []
    for start, end in sorted(targets):
        if not ordered or ordered[-1][1] <= start:
            ordered.append((start, end))
    width = max(2, len(str(len(ordered))))
    edits = []
    for number, (start, end) in enumerate(ordered, 1):
        # A short line is padded, so that the numbers stay in one column.
        length = len(content(lines[start.line]))
        padding = " " * max(start.column - length, 0)
        start, end = (Position(it.line, min(it.column, length)) for it in (start, end))
        edits.append(Edit(start, end, f"{padding}{number:0{width}}"))
    return edits


def column_places(first_line: int, last_line: int, column: int) -> list[tuple[Position, Position]]:
    return [(Position(line, column), Position(line, column)) for line in range(first_line, last_line + 1)]
