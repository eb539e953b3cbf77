"""The search for formats that fit the samples, the plainest first."""

from __future__ import annotations

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from typing import NamedTuple

from kyopro.formats.model import Block, InputFormat, Line, Query, Repeat, Value, walk
from kyopro.formats.parsing import Lines, MismatchError, Scope, parse, read_blocks, test_count
from kyopro.formats.proposals import LEAST_COST, Proposer
from kyopro.formats.scoring import MAX_CREDIT, doubt_without_tests, doubts
from kyopro.formats.sizes import Candidate, candidates, natural
from kyopro.formats.value_types import typed
from kyopro.formats.words import is_tag

_COST_OF_TESTS = 1.5
_COST_OF_REPEATED_SIZE = 1.2
_MAX_VISITS = 4
# A first test is often so small that many prefixes fit it.
_MAX_VISITS_WITH_TESTS = 24
_MAX_KINDS = 6
_MAX_QUERY_WORDS = 7
# Work is roughly the number of blocks proposed and lines read. The limit ends a hopeless search within a second.
MAX_WORK = 120_000


class Fit(NamedTuple):
    cost: float
    format: InputFormat


class _Prefix(NamedTuple):
    """A partial format, whose blocks fit the start of each sample or of its first test."""

    format: InputFormat
    positions: tuple[int, ...]
    scopes: tuple[Scope, ...]
    sizes: list[Candidate]


class Search:
    def __init__(self, samples: Sequence[Lines], outputs: Sequence[Lines]) -> None:
        self.samples, self.outputs = samples, outputs
        self.queue: list[tuple[float, int, _Prefix, Block | None]] = []
        """The blocks to try after each prefix. None stands for a prefix whose blocks are yet to be proposed."""
        self.visits: Counter[object] = Counter()
        self.order = count()
        self.work = 0
        self.handicap = doubt_without_tests(samples, outputs)
        self.limit = _ceiling(len(samples) + 2) + self.handicap

    def best_fits(self, margin: float, most_work: int) -> list[Fit]:
        """The best fit, and after it the fits that cost at most `margin` more."""
        scopes: tuple[Scope, ...] = tuple({} for _ in self.samples)
        self._propose(self.handicap, _Prefix(InputFormat(()), (0,) * len(scopes), scopes, []))
        if all(map(test_count, self.samples)):
            self._propose(_COST_OF_TESTS, _Prefix(InputFormat((), "t"), (1,) * len(scopes), scopes, []))
        fits: list[Fit] = []
        while self.queue and self.queue[0][0] <= self.limit + MAX_CREDIT and self.work < most_work:
            cost, _, before, block = heapq.heappop(self.queue)
            if block is None:
                self._propose(cost - LEAST_COST, before)
                continue
            try:
                prefix = self._extended(before, block)
            except MismatchError:
                continue
            if fit := self._completed(cost, prefix):
                fits.append(fit)
                self.limit = min(self.limit, fit.cost + margin)
            # Many prefixes end at the same lines, and only the cheapest few can win.
            place = prefix.format.has_tests, prefix.positions, len(prefix.sizes)
            self.visits[place] += 1
            if self.visits[place] <= (_MAX_VISITS_WITH_TESTS if prefix.format.has_tests else _MAX_VISITS):
                heapq.heappush(self.queue, (cost + LEAST_COST, next(self.order), prefix, None))
        return sorted((fit for fit in fits if fit.cost <= self.limit), key=lambda fit: fit.cost)

    def _propose(self, cost: float, prefix: _Prefix) -> None:
        left = [len(lines) - at for lines, at in zip(self.samples, prefix.positions, strict=True)]
        if not any(left):
            return
        heads = [lines[at] if at < len(lines) else [] for lines, at in zip(self.samples, prefix.positions, strict=True)]
        # An unusual length is no surprise the second time.
        seen = {size for _, sizes in walk(prefix.format.blocks) for size in sizes}
        sizes = [
            it._replace(cost=min(it.cost, _COST_OF_REPEATED_SIZE)) if it.size in seen else it for it in prefix.sizes
        ]
        proposer = Proposer(f"v{len(prefix.format.blocks)}", heads, sizes, prefix.format.has_tests)
        self.work += len(prefix.sizes) // 2
        for more, block in proposer.blocks(left):
            self.work += 1
            if cost + more <= self.limit + MAX_CREDIT:
                heapq.heappush(self.queue, (cost + more, next(self.order), prefix, block))

    def _extended(self, before: _Prefix, block: Block) -> _Prefix:
        self.work += 4
        scopes = tuple(dict(scope) for scope in before.scopes)
        positions = []
        for lines, at, scope in zip(self.samples, before.positions, scopes, strict=True):
            positions.append(read_blocks([block], lines, at, scope))
            self.work += positions[-1] - at
        if isinstance(block, Repeat) and block.query and not _kinds(block.query, scopes):
            raise MismatchError
        sizes = before.sizes
        if isinstance(block, Line) and not all(value.count for value in block.values):
            numbers = {name: [natural(scope[name]) for scope in scopes] for name in scopes[0]}
            sizes = list(candidates({name: [n or 0 for n in it] for name, it in numbers.items() if None not in it}))
            self.work += len(sizes)
        format_ = replace(before.format, blocks=(*before.format.blocks, block))
        return _Prefix(format_, tuple(positions), scopes, sizes)

    def _completed(self, cost: float, prefix: _Prefix) -> Fit | None:
        format_ = prefix.format
        if not format_.has_tests and prefix.positions != tuple(map(len, self.samples)):
            return None
        try:
            self.work += sum(prefix.positions) * 2
            scopes = self._scopes(format_)
            if format_.queries:
                format_ = replace(format_, blocks=tuple(_with_kinds(format_.blocks, scopes)))
                scopes = self._scopes(format_)
        except MismatchError:
            return None
        self.work += 50 + sum(len(words) for lines in self.samples for words in lines)
        format_ = replace(format_, blocks=typed(format_.blocks, scopes))
        cost += doubts(format_, scopes, self.samples, self.outputs)
        ceiling = _ceiling(len(scopes)) + (0 if format_.has_tests else self.handicap)
        return Fit(cost, format_) if cost <= ceiling else None

    def _scopes(self, format_: InputFormat) -> list[Scope]:
        return [test.scope for lines in self.samples for test in parse(format_, lines)]


def _ceiling(examples: int) -> float:
    """The highest cost to accept. Some long format fits any text, so a long one needs several examples."""
    return 12 + 5 * min(examples, 3)


def _kinds(query: Query, scopes: Sequence[Scope]) -> dict[str, int] | None:
    """The number of words after each tag, or None if the rows are not queries. No rows give one blank tag."""
    widths = {(words[0], len(words) - 1) for scope in scopes for words in scope[query.tag.name]}
    kinds = dict(sorted(widths))
    fits = len(kinds) == len(widths) <= _MAX_KINDS and all(is_tag(tag) and n < _MAX_QUERY_WORDS for tag, n in widths)
    return (kinds or {"": 0}) if fits else None


def _with_kinds(blocks: Sequence[Block], scopes: Sequence[Scope]) -> Iterator[Block]:
    """The blocks, with each query given the types that its rows show."""
    for block in blocks:
        if isinstance(block, Repeat) and (query := block.query):
            kinds = _kinds(query, scopes)
            # Queries that all have one width are plain rows.
            if not kinds or len(set(kinds.values())) == 1:
                raise MismatchError
            lines = tuple(
                (tag, Line(tuple(Value(f"{query.tag.name}{kind}_{place}") for place in range(width))))
                for kind, (tag, width) in enumerate(kinds.items())
            )
            block = Repeat(block.count, (Query(query.tag, lines),))
        yield block
