"""Runs a generator while recording its random choices, or while making it repeat given ones.

Usage: python record.py GENERATOR SEED GIVEN RECORDED. GIVEN holds null or a JSON list of [call site, value], and
RECORDED gets one of [call site, value, low, high]. It runs without kyopro under the user's Python, from 3.9 or PyPy.
"""

from __future__ import annotations

import atexit
import builtins
import inspect
import json
import os
import random
import runpy
import sys
from collections import defaultdict, deque
from collections.abc import Callable, MutableSequence, Sequence
from typing import Any

_Plain = random.Random
_OWN_FILES = (__file__, random.__file__)
_FLOAT_STEPS = 1 << 53
_ANY_RANK = 1 << 30
_SITE_DEPTH = 5


class _Tape:
    """Each call site repeats its own values, so a shorter loop leaves the choices of the next one in place."""

    def __init__(self) -> None:
        self.recorded: list[tuple[int, int, int, int]] = []
        self._given: dict[int, deque[int]] | None = None
        self._most = sys.maxsize
        self._is_paused = False

    def replay(self, given: list[tuple[int, int]]) -> None:
        self._given, self._most = defaultdict(deque), 2 * len(given) + 1000
        for site, value in given:
            self._given[site].append(value)

    def choose(self, natural: Sequence[int], low: int, high: int) -> list[int]:
        """Record some choices, or replay them.

        `natural` are the values that the generator's own source of randomness gave.
        """
        if self._is_paused:
            return list(natural)
        site, values = _call_site(), list(natural)
        if self._given is not None:
            given = self._given[site]
            values = [min(max(given.popleft(), low), high) if given else it for it in natural]
        self.recorded += [(site, value, low, high) for value in values]
        if len(self.recorded) > self._most:
            sys.exit("these choices lead to no end")
        return values

    def unrecorded(self, draw: Callable[..., Any], *arguments: Any) -> Any:
        """Call `draw` without recording, for a choice that is made of smaller ones."""
        was_paused, self._is_paused = self._is_paused, True
        try:
            return draw(*arguments)
        finally:
            self._is_paused = was_paused

    def choose_distinct(self, natural: Sequence[int], low: int, high: int) -> list[int]:
        taken: dict[int, None] = {}
        for value in self.choose(natural, low, high):
            while value in taken:
                value = value + 1 if value < high else low
            taken[value] = None
        return list(taken)

    def shuffle(self, items: MutableSequence[Any], natural: Callable[[list[int]], None]) -> None:
        """Shuffle by choosing a rank for each item, so that dropping one item keeps the order of the others."""
        order = list(range(len(items)))
        self.unrecorded(natural, order)
        ranks = self.choose(sorted(range(len(items)), key=order.__getitem__), 0, _ANY_RANK)
        for place, item in enumerate([items[index] for index in sorted(range(len(items)), key=ranks.__getitem__)]):
            items[place] = item


def _call_site() -> int:
    frame = inspect.currentframe()
    places: list[int] = []
    is_called_directly = True
    while frame and len(places) < 2 * _SITE_DEPTH:
        if frame.f_code.co_filename not in _OWN_FILES:
            # Python's optimiser moves the instruction that calls a built-in, such as one that drains a generator.
            places += [frame.f_code.co_firstlineno, frame.f_lasti if is_called_directly else -frame.f_lineno]
            is_called_directly = not frame.f_code.co_flags & inspect.CO_GENERATOR
        frame = frame.f_back
    return hash(tuple(places))


_tape = _Tape()


class _Recording(_Plain):
    """A `Random` that records. With no tape to replay, it gives what a plain one with the same seed gives."""

    def seed(self, a: Any = None, version: int = 2) -> None:
        self._plain = _Plain()
        self._plain.seed(a, version)
        self.gauss_next = None

    def getstate(self) -> tuple[Any, ...]:
        return self._plain.getstate()

    def setstate(self, state: tuple[Any, ...]) -> None:
        self._plain.setstate(state)

    def random(self) -> float:
        return _tape.choose([int(self._plain.random() * _FLOAT_STEPS)], 0, _FLOAT_STEPS - 1)[0] / _FLOAT_STEPS

    def getrandbits(self, k: int) -> int:
        return _tape.choose([self._plain.getrandbits(k)], 0, (1 << k) - 1)[0]

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        natural = self._plain.randrange(start, stop, step)
        start, stop = (0, int(start)) if stop is None else (int(start), int(stop))
        if step == 1:
            return _tape.choose([natural], start, stop - 1)[0]
        return start + step * _tape.choose([(natural - start) // step], 0, -((start - stop) // step) - 1)[0]

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Any) -> Any:
        return seq[_tape.choose([self._plain.choice(range(len(seq)))], 0, len(seq) - 1)[0]]

    def choices(self, population: Any, weights: Any = None, *, cum_weights: Any = None, k: int = 1) -> list[Any]:
        if weights is not None or cum_weights is not None:  # An item with no weight must stay impossible.
            return super().choices(population, weights, cum_weights=cum_weights, k=k)
        natural = self._plain.choices(range(len(population)), k=k)
        return [population[index] for index in _tape.choose(natural, 0, len(population) - 1)]

    def shuffle(self, x: MutableSequence[Any], *further: Any) -> None:
        _tape.shuffle(x, lambda order: self._plain.shuffle(order, *further))

    def sample(self, population: Any, k: int, *, counts: Any = None) -> list[Any]:
        if counts is not None or not isinstance(population, Sequence):
            return super().sample(population, k, counts=counts)
        natural = self._plain.sample(range(len(population)), k)
        return [population[index] for index in _tape.choose_distinct(natural, 0, len(population) - 1)]


def _recording_random_gen(plain: Any) -> type:
    """Our library's `RandomGen` has a stream of its own, on which these four draw."""

    class RandomGen(plain):  # type: ignore[misc]
        def next(self) -> int:
            return _tape.choose([super().next()], 0, (1 << 64) - 1)[0]

        def range(self, low: int, high: int) -> int:
            return _tape.choose([_tape.unrecorded(super().range, low, high)], low, high - 1)[0]

        def distinct(self, n: int, low: int, high: int) -> list[int]:
            return _tape.choose_distinct(_tape.unrecorded(super().distinct, n, low, high), low, high - 1)

        def shuffle(self, items: MutableSequence[Any]) -> None:
            _tape.shuffle(items, super().shuffle)

    return RandomGen


def _watch_for_random_gen() -> None:
    """`RandomGen` may be imported or pasted, so it is caught at the moment that its class is made."""
    build = builtins.__build_class__

    def build_class(body: Any, name: str, *bases: Any, **options: Any) -> Any:
        made = build(body, name, *bases, **options)
        is_ours = name == "RandomGen" and {"next", "range", "distinct", "shuffle"} <= vars(made).keys()
        return _recording_random_gen(made) if is_ours and not bases else made

    vars(builtins).update(__build_class__=build_class)


def _save(path: str) -> None:
    with open(path, "w") as stream:
        stream.write(json.dumps(_tape.recorded))


def main() -> None:
    generator, seed, given_path, recorded_path = sys.argv[1:]
    with open(given_path) as stream:
        if (given := json.load(stream)) is not None:
            _tape.replay(given)
    shared = _Recording()
    vars(random).update({name: getattr(shared, name) for name in random.__all__ if hasattr(shared, name)})
    vars(random).update(Random=_Recording, SystemRandom=_Recording)
    _watch_for_random_gen()
    atexit.register(_save, recorded_path)
    sys.argv[:], sys.path[0] = [generator, seed], os.path.dirname(generator)
    runpy.run_path(generator, run_name="__main__")


if __name__ == "__main__":
    main()
