"""Joining two rounds of edits into one, so that an editor undoes them in one step."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from kyopro.base.text.edits import Edit, Position, spans


class Round:
    """The edits that made `after` from `before`."""

    def __init__(self, before: Sequence[str], edits: Sequence[Edit], after: Sequence[str]) -> None:
        self._after = after
        self._before_starts = [0, *accumulate(map(len, before[:-1]))]
        self._after_starts = [0, *accumulate(map(len, after[:-1]))]
        self._written: list[tuple[int, int]] = []
        """Where each edit's text stands in `after`."""
        self._shifts = [0]
        for start, end, text in spans(before, edits):
            self._written.append((start + self._shifts[-1], start + self._shifts[-1] + len(text)))
            self._shifts.append(self._shifts[-1] + len(text) - (end - start))

    def original_position(self, position: Position) -> Position:
        """The position in `before`. A place in new text goes back to the start of the edit that wrote it."""
        offset = self._after_starts[position.line] + position.column
        passed = bisect_right(self._written, offset, key=lambda span: span[1])
        if passed < len(self._written):
            offset = min(offset, self._written[passed][0])
        return self._position(offset - self._shifts[passed])

    def followed_by(self, later: Sequence[Edit]) -> list[Edit]:
        """The edits to `before` that have the effect of both rounds. `later` are edits to `after`."""
        text = "".join(self._after)
        pieces = [(start, end, None) for start, end in self._written] + spans(self._after, later)
        pieces.sort(key=lambda piece: piece[:2])
        edits = []
        index = passed = 0
        while index < len(pieces):
            start = end = done = pieces[index][0]
            shift = self._shifts[passed]
            parts = []
            while index < len(pieces) and pieces[index][0] <= end:
                piece_start, piece_end, replacement = pieces[index]
                if replacement is None:
                    passed += 1
                else:
                    parts += [text[done:piece_start], replacement]
                    done = piece_end
                end, index = max(end, piece_end), index + 1
            old_start, old_end = self._position(start - shift), self._position(end - self._shifts[passed])
            edits.append(Edit(old_start, old_end, "".join(parts) + text[done:end]))
        return edits

    def _position(self, offset: int) -> Position:
        line = bisect_right(self._before_starts, offset) - 1
        return Position(line, offset - self._before_starts[line])
