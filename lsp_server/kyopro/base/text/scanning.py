"""What the C++ and Python lexers share: comments and literals as spans, and scanning only changed lines."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from kyopro.base.text.token_index import HasTokens, TokenIndex


class Quiet(NamedTuple):
    """A comment's or literal's part of a line."""

    start: int
    """The start is -1 where the comment or literal began on an earlier line."""
    end: int
    is_comment: bool
    is_open: bool
    """Whether text that is typed at the end is still inside."""


class _Scanned(HasTokens, Protocol):
    @property
    def quiet(self) -> tuple[Quiet, ...]: ...
    @property
    def entry(self) -> object: ...
    @property
    def exit(self) -> object: ...


_Line = TypeVar("_Line", bound=_Scanned)


class ScannedText(Generic[_Line]):
    """A text's lines with the tokens of each, which a later version of the text can reuse."""

    lines: Sequence[str]
    lexed: list[_Line]
    _index: TokenIndex

    def _scan(
        self, lines: Sequence[str], scan: Callable[..., _Line], start: object, previous: ScannedText[_Line] | None
    ) -> tuple[int, int]:
        """Scan the lines, and return how many at the start and at the end were taken from `previous`."""
        old = (previous.lines, previous.lexed) if previous else ((), [])
        self.lines = lines
        self.lexed, head, tail = _rescan(lines, scan, start, *old)
        self._index = TokenIndex(self.lexed, previous._index if previous else None, head, tail)
        return head, tail

    def is_quiet_at(self, line: int, column: int) -> bool:
        """Whether a cursor here is inside a comment or a literal."""
        return any(it.start < column < (it.end + 1 if it.is_open else it.end) for it in self.lexed[line].quiet)

    @property
    def words(self) -> frozenset[str]:
        """Every token's text."""
        return self._index.words

    def lines_with(self, token: str) -> Iterator[int]:
        return self._index.lines_with(token)


def _rescan(
    lines: Sequence[str], scan: Callable[..., _Line], start: object, old_lines: Sequence[str], old: list[_Line]
) -> tuple[list[_Line], int, int]:
    """`scan(line, carry)` for every line, and how many results were taken from the start and the end of `old`."""
    head, tail = shared_ends(old_lines, lines)
    scanned = old[:head]
    carry = scanned[-1].exit if scanned else start
    for left in range(len(lines) - head, 0, -1):
        if left <= tail and old[-left].entry == carry:
            return scanned + old[-left:], head, left
        scanned.append(scan(lines[-left], carry))
        carry = scanned[-1].exit
    return scanned, head, 0


def shared_head(old: Sequence[object], new: Sequence[object], most: int) -> int:
    """How many items are equal at the start, up to `most`."""
    return _equal_run(most, lambda low, high: old[low:high] == new[low:high])


def shared_tail(old: Sequence[object], new: Sequence[object], most: int) -> int:
    a, b = len(old), len(new)
    return _equal_run(most, lambda low, high: old[a - high : a - low] == new[b - high : b - low])


def shared_ends(old: Sequence[object], new: Sequence[object]) -> tuple[int, int]:
    """How many items are equal at the start, and how many of the rest at the end."""
    most = min(len(old), len(new))
    head = shared_head(old, new, most)
    return head, shared_tail(old, new, most - head)


def _equal_run(most: int, is_equal: Callable[[int, int], bool]) -> int:
    # A binary search over slices is quicker than a loop over items, since slices are compared in C.
    low, high = 0, most
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if is_equal(low, middle) else (low, middle - 1)
    return low
