"""Which lines hold a token. The lines are kept in blocks, so that an edit leaves most of the index standing."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from math import ceil
from typing import Protocol

_BLOCK_LINES = 64


class HasTokens(Protocol):
    @property
    def tokens(self) -> tuple[str, ...]: ...


class _Block:
    def __init__(self, lines: Sequence[HasTokens]) -> None:
        self._lines = lines
        self._found: dict[str, list[int]] = {}

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset().union(*[line.tokens for line in self._lines])

    def lines_with(self, token: str) -> list[int]:
        if token not in self._found:
            self._found[token] = [number for number, line in enumerate(self._lines) if token in line.tokens]
        return self._found[token]


class TokenIndex:
    def __init__(self, lines: Sequence[HasTokens], previous: TokenIndex | None, head: int, tail: int) -> None:
        """The first `head` and the last `tail` lines are the same as in `previous`."""
        blocks, bounds = (previous._blocks, previous._bounds) if previous else ([], [0])
        # The block that ends at the edit is made anew too, or each line typed there would get a block of its own.
        first, last = max(bisect_left(bounds, head) - 1, 0), bisect_left(bounds, bounds[-1] - tail)
        shift = len(lines) - bounds[-1]
        start, size = bounds[first], bounds[last] + shift - bounds[first]
        count = ceil(size / _BLOCK_LINES)
        cuts = [start + size * part // count for part in range(count)]
        fresh = [_Block(lines[low:high]) for low, high in pairwise([*cuts, start + size])]
        self._blocks: list[_Block] = blocks[:first] + fresh + blocks[last:]
        self._bounds: list[int] = bounds[:first] + cuts + [bound + shift for bound in bounds[last:]]

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset().union(*[block.words for block in self._blocks])

    def lines_with(self, token: str) -> Iterator[int]:
        for start, block in zip(self._bounds, self._blocks, strict=False):
            if token in block.words:
                yield from [start + number for number in block.lines_with(token)]
