"""The random choices behind an input, and the simpler lists of choices that are worth trying in their place."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from random import Random
from typing import NamedTuple


class Choice(NamedTuple):
    site: int
    """The place in the generator that asked for the choice."""
    value: int
    low: int
    high: int

    @property
    def simplest(self) -> int:
        return min(max(0, self.low), self.high)

    def at(self, distance: int) -> Choice:
        """The choice with a value that is this far from the simplest one, on the same side of it."""
        return self._replace(value=self.simplest + (distance if self.value >= self.simplest else -distance))

    @property
    def distance(self) -> int:
        return abs(self.value - self.simplest)


Tape = Sequence[Choice]
Loop = list[int]
"""Where each turn of a loop starts on the tape, and where the last one ends."""


def possible_lengths(tape: Tape) -> list[int]:
    """The choices that may say how often a later loop turns: those that are not items of a plain list."""
    sites = [None, *(it.site for it in tape), None]
    return [at for at, it in enumerate(tape) if it.value > it.simplest and it.site not in (sites[at], sites[at + 2])]


def _scope(tape: Tape, length: int) -> range:
    """The part of the tape that a length governs. A length holds until it is drawn again, as for the next test."""
    later = range(length + 1, len(tape))
    return range(length + 1, next((at for at in later if tape[at].site == tape[length].site), len(tape)))


def _loops(tape: Tape, scope: range) -> list[Loop]:
    """The outermost loops in this part of the tape."""
    places = defaultdict(list)
    for at in scope:
        places[tape[at].site].append(at)
    loops, start = [], scope.start
    while start < scope.stop:
        turns = [at for at in places[tape[start].site] if at >= start]
        inside = {it.site for it in tape[start : turns[-1]]}
        start = (
            turns[-1]
            + 1
            + len(list(takewhile(inside.__contains__, (it.site for it in tape[turns[-1] + 1 : scope.stop]))))
        )
        if len(turns) > 1:
            loops.append([*turns, start])
    return loops


def _turns_of(loop: Loop, length: int, items: range, by_column: bool) -> list[int] | None:
    """The turns that make these of `length` items; None if the loop does not seem to follow that length."""
    count = len(loop) - 1
    if 0 < length - count <= 2:  # A tree has one edge fewer than vertices, and its Prüfer code two items fewer.
        start = max(items.start - (length - count), 0)
        return list(range(start, min(start + len(items), count)))
    if count % length and count != length + 1:
        return None
    if by_column:
        return [turn for turn in range(count) if turn % length in items]
    each = count // length
    return list(range(items.start * each, items.stop * each))


def _cut(tape: Tape, length: int, value: int, cuts: Sequence[tuple[Loop, Sequence[int]]]) -> list[Choice]:
    gone = {at for loop, turns in cuts for turn in turns for at in range(loop[turn], loop[turn + 1])}
    return [it._replace(value=value) if at == length else it for at, it in enumerate(tape) if at not in gone]


def _renumbered(tape: Tape, length: int, items: range) -> list[Choice]:
    """Choices that range over the items follow them to their new places."""
    scope, count = _scope(tape, length), tape[length].value
    bounds: dict[int, tuple[int, int]] = {}
    for it in tape[scope.start : scope.stop]:
        low, high = bounds.get(it.site, (it.low, it.high))
        bounds[it.site] = min(low, it.low), max(high, it.high)
    changed = list(tape)
    for at in scope:
        low, high = bounds[tape[at].site]
        if low >= 0 and count - 2 <= high <= count:
            passed = tape[at].value - min(low, 1) - items.start + 1
            changed[at] = tape[at]._replace(value=tape[at].value - min(max(passed, 0), len(items)))
    return changed


def without_items(tape: Tape, length: int, start: int, size: int) -> Iterator[Tape]:
    """The choice at `length` is lowered, and the loops that seem to follow it lose these items."""
    count = tape[length].value
    items, loops = range(start, min(start + size, count)), _loops(tape, _scope(tape, length))
    renumbered = _renumbered(tape, length, items)
    for by_column in (False, True):
        cuts = [(loop, turns) for loop in loops if (turns := _turns_of(loop, count, items, by_column))]
        # Two lengths may be equal by chance.
        for chosen in [cuts, *([cut] for cut in cuts)] if cuts else ():
            yield _cut(renumbered, length, count - len(items), chosen)
            yield _cut(tape, length, count - len(items), chosen)


def loop_sizes(tape: Tape, length: int) -> list[int]:
    return [len(loop) - 1 for loop in _loops(tape, _scope(tape, length))]


def is_followed(tape: Tape, length: int) -> bool:
    count = tape[length].value
    return any(size % count == 0 or -1 <= count - size <= 2 for size in loop_sizes(tape, length))


def without_turns(tape: Tape, length: int, loop: int, start: int, size: int) -> Iterator[Tape]:
    """The tapes without some turns of a loop.

    This is for a loop whose length is only worked out from the choice, or that rejects some of its turns.
    """
    turns = _loops(tape, _scope(tape, length))[loop]
    count, value = len(turns) - 1, tape[length].value
    cut = [(turns, range(start, min(start + size, count)))]
    for lowered in (value - len(cut[0][1]), value * (count - len(cut[0][1])) // count, value):
        yield _cut(tape, length, lowered, cut)


def with_plainer_groups(tape: Tape) -> Iterator[Tape]:
    """Choices with the same bounds, or the same site, are lowered together: to one value, or to their ranks."""
    groups: dict[object, set[int]] = defaultdict(set)
    for at, it in enumerate(tape):
        groups[it.low, it.high].add(at)
        groups[it.site].add(at)
    for group in sorted((it for it in groups.values() if len(it) > 1), key=len, reverse=True):
        values = sorted({tape[at].value for at in group})
        ranks = {value: rank - sum(it < 0 for it in values) for rank, value in enumerate(values)}
        yield [it.at(0) if at in group else it for at, it in enumerate(tape)]
        for step in (0, 1):
            yield [
                it._replace(value=it.simplest + ranks[it.value] + step) if at in group else it
                for at, it in enumerate(tape)
            ]


def with_distance(tape: Tape, at: int, distance: int, equals_too: bool) -> Tape:
    is_equal = [equals_too and (it.value, it.high) == (tape[at].value, tape[at].high) for it in tape]
    return [it.at(distance) if place == at or is_equal[place] else it for place, it in enumerate(tape)]


def mutated(tape: Tape, kept: set[int], dice: Random) -> Tape:
    """Some choices, or all of some sites, are drawn again from the values that most often show a fault."""
    share = dice.choice((0.15, 0.4, 1))
    styles = {it.site: dice.randrange(6) for it in tape}

    def redrawn(it: Choice) -> int:
        small = dice.randint(max(it.low, it.simplest - 3), min(it.high, it.simplest + 3))
        other = dice.choice(tape).value
        return (it.value, small, small, it.high, dice.randint(it.low, it.high), other)[styles[it.site]]

    return [it if it.site in kept or dice.random() > share else it._replace(value=redrawn(it)) for it in tape]
