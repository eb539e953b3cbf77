"""Shrinking a failing input through the choices behind it, so that every smaller one is the generator's own."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from itertools import takewhile
from random import Random

from kyopro.runs.shrinking import tapes
from kyopro.runs.shrinking.tapes import Tape

Generate = Callable[[Tape], tuple[bytes, Tape] | None]
"""The input that these choices lead to, and the choices that it really took; None if the generator fails."""

_ROUND_NUMBERS = (0, 1, 2, 3, 4, 5, 9, 10, *(it for power in range(2, 19) for it in (10**power - 1, 10**power)))
# Mutation is a gamble, so it gets little time and leaves some for lowering the values that it brings.
_MUTATION_SHARE = 0.25
_MUTATIONS = 400


def size_of(given: bytes) -> tuple[int, int, bytes]:
    return len(given.split()), len(given), given


class _OutOfTimeError(Exception):
    pass


class Shrinker:
    """Searches for simpler tapes that still fail.

    `fails` is called right after `generate`, and only for an input that is smaller than the best so far.
    """

    def __init__(self, given: bytes, tape: Tape, generate: Generate, fails: Callable[[bytes], bool]) -> None:
        self.given, self._tape = given, tape
        self._generate, self._fails = generate, fails
        self._tried: set[int] = set()
        self._passing: set[bytes] = set()
        self._deadline = 0.0
        self._dice = Random(0)

    def run(self, seconds: float) -> None:
        self._deadline = time.monotonic() + seconds
        with suppress(_OutOfTimeError):
            self._simplify()
            while self._mutate(
                min(time.monotonic(), self._deadline - 2 * _MUTATION_SHARE * seconds) + _MUTATION_SHARE * seconds
            ):
                self._simplify()

    def _simplify(self) -> None:
        before = None
        while before != self.given:
            before = self.given
            # Values come last: they are few once the input is short.
            while self._shortens(self._drop_items) or self._shortens(self._drop_turns):
                pass
            self._lower_values()

    def _shortens(self, step: Callable[[], None]) -> bool:
        before = size_of(self.given)
        step()
        return size_of(self.given)[0] < before[0] or len(self.given) < before[1] * 0.9

    def _improves(self, candidates: Iterable[Tape]) -> bool:
        """Take the first candidate that gives a smaller failing input, and say whether there was one."""
        for candidate in candidates:
            if time.monotonic() > self._deadline:
                raise _OutOfTimeError
            key = hash(tuple((it.site, min(max(it.value, it.low), it.high)) for it in candidate))
            if key in self._tried:
                continue
            self._tried.add(key)
            made = self._generate(candidate)
            if made and made[0] not in self._passing and size_of(made[0]) < size_of(self.given):
                if self._fails(made[0]):
                    self.given, self._tape = made
                    return True
                self._passing.add(made[0])
        return False

    def _each_length(self, shrink: Callable[[int], None]) -> None:
        """Call `shrink` on each possible length in turn. Changing a length leaves the earlier choices in place."""
        at = -1
        while (at := next((it for it in tapes.possible_lengths(self._tape) if it > at), -1)) >= 0:
            shrink(at)

    def _drop_parts(self, parts: int, count: Callable[[], int], without: Callable[[int, int], Iterable[Tape]]) -> None:
        """Try to do without each of so many equal parts of a list."""
        size, start = -(-count() // parts), 0
        while start < count() > 1:
            if not self._improves(without(start, size)):
                start += size

    def _ever_finer(self, drop: Callable[[int, int], None]) -> None:
        """Try to drop halves of every list, then quarters, and so on, so that no one list uses up the time."""
        parts = 2
        while parts < 2 * len(self._tape):
            if not self._shortens(partial(self._each_length, partial(drop, parts))):
                parts *= 2

    def _drop_items(self) -> None:
        def count(at: int) -> int:
            is_length = at in tapes.possible_lengths(self._tape) and tapes.is_followed(self._tape, at)
            return self._tape[at].value if is_length else 0

        def drop(parts: int, at: int) -> None:
            self._drop_parts(parts, partial(count, at), lambda *cut: tapes.without_items(self._tape, at, *cut))

        self._ever_finer(drop)

    def _drop_turns(self) -> None:
        def count(at: int, loop: int) -> int:
            sizes = tapes.loop_sizes(self._tape, at) if at < len(self._tape) else []
            return sizes[loop] if loop < len(sizes) else 0

        def without(at: int, loop: int, start: int, size: int) -> Iterable[Tape]:
            return tapes.without_turns(self._tape, at, loop, start, size)

        def drop(parts: int, at: int) -> None:
            loops = tapes.loop_sizes(self._tape, at)
            if loops and not tapes.is_followed(self._tape, at):
                self._lower(at, equals_too=False)
                for loop in range(len(loops)):
                    self._drop_parts(parts, partial(count, at, loop), partial(without, at, loop))

        self._ever_finer(drop)

    def _mutate(self, deadline: float) -> bool:
        """Try shorter tapes with new random values, since a shorter input often fails only with other values."""
        tape, dice = self._tape, self._dice
        lengths = [at for at in tapes.possible_lengths(tape) if tapes.loop_sizes(tape, at)]
        shorter = [
            it
            for at in lengths
            for start in range(min(tape[at].value, 8))
            for it in tapes.without_items(tape, at, start, 1)
        ]
        shorter = shorter or [tapes.with_distance(tape, at, tape[at].distance // 2, False) for at in lengths]
        kept = {tape[at].site for at in lengths if tapes.is_followed(tape, at)}
        tries = takewhile(
            lambda _: time.monotonic() < deadline, range(min(_MUTATIONS, 25 * len(tape)) if shorter else 0)
        )
        return self._improves(tapes.mutated(dice.choice(shorter), kept, dice) for _ in tries)

    def _lower_values(self) -> None:
        while self._improves(tapes.with_plainer_groups(self._tape)):
            pass
        for equals_too in (True, False):
            at = 0
            while at < len(self._tape):
                self._lower(at, equals_too)
                at += 1

    def _lower(self, at: int, equals_too: bool) -> None:
        """Lower one choice. The smallest few values are all tried, and larger ones by bisection."""
        tape = self._tape
        choice = tape[at]
        distances = [
            it for it in (number - abs(choice.simplest) for number in _ROUND_NUMBERS) if 0 < it < choice.distance
        ]
        distances = [0, *distances] if choice.distance else []
        if self._improves(tapes.with_distance(tape, at, it, equals_too) for it in distances[:4]):
            return
        low, high = 4, len(distances)
        while low < high:
            middle = (low + high) // 2
            if self._improves([tapes.with_distance(tape, at, distances[middle], equals_too)]):
                high = middle
            else:
                low = middle + 1
