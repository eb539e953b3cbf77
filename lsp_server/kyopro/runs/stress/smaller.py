"""From a first failure to a small one with the same verdict: by shrinking, or else by trying more seeds."""

from __future__ import annotations

import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice

from kyopro.runs.stress.shrinking import Shrinker, size_of
from kyopro.runs.stress.tapes import Tape
from kyopro.runs.stress.trials import BrokenHelperError, Failure, Trials

SHRINK_SECONDS = 6.0
_SEED_SECONDS = 1.5
_MOST_SEEDS = 2000
# An endless loop would use up the time in three tries. The result is confirmed under the real limit.
_TIME_LIMIT = 0.15


class SmallerSearch:
    def __init__(self, first: Failure, seeds: Iterator[int], trials: Trials) -> None:
        self.best = first
        self._seeds, self._trials = seeds, trials
        self._verdict, self._seed = first.result.verdict, first.seed
        if self._verdict == "TLE":
            limits = trials.rules.limits
            trials.rules = trials.rules._replace(limits=limits._replace(seconds=min(limits.seconds, _TIME_LIMIT)))

    def work(self) -> None:
        started = time.monotonic()
        with suppress(BrokenHelperError):
            if self._trials.can_record and (recorded := self._recorded_failure(started + SHRINK_SECONDS / 2)):
                shrinker = Shrinker(*recorded, self._replay, partial(self._fails, is_shrunk=True))
                shrinker.run(started + SHRINK_SECONDS - time.monotonic())
            # A generator may also take its sizes from the seed itself.
            if not self.best.is_shrunk:
                self._try_seeds(min(time.monotonic() + _SEED_SECONDS, started + SHRINK_SECONDS))

    def _recorded_failure(self, deadline: float) -> tuple[bytes, Tape] | None:
        """A generator that takes no seed cannot repeat the failure, so it must find another while it is recorded."""
        given, tape = self._trials.record(self._seed)
        while tape and given != self.best.given and not self._fails(given):
            if time.monotonic() > deadline:
                return None
            self._seed = next(self._seeds)
            given, tape = self._trials.record(self._seed)
        return (given, tape) if tape else None

    def _replay(self, tape: Tape) -> tuple[bytes, Tape] | None:
        with suppress(BrokenHelperError):
            return self._trials.record(self._seed, tape)
        return None

    def _fails(self, given: bytes, is_shrunk: bool = False) -> bool:
        try:
            failure = self._trials.failure_on(self._seed, given)
        except BrokenHelperError:
            return False
        if not failure or failure.result.verdict != self._verdict:
            return False
        self.best = min(self.best, failure._replace(is_shrunk=is_shrunk), key=lambda it: size_of(it.given))
        return True

    def _try_seeds(self, deadline: float) -> None:
        for seed in islice(self._seeds, _MOST_SEEDS):
            self._seed = seed
            if time.monotonic() > deadline:
                return
            given = self._trials.generate(self._seed)[1]
            if size_of(given)[:2] < size_of(self.best.given)[:2]:
                self._fails(given)
