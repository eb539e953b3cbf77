"""From a first failure to a small one with the same verdict: by shrinking, or else by trying more seeds."""

from __future__ import annotations

import time
from contextlib import suppress
from functools import partial

from kyopro.runs.evaluators.choosing import Evaluator
from kyopro.runs.guesses import Generator
from kyopro.runs.inputs.generated import generate
from kyopro.runs.outcome import Input
from kyopro.runs.results import Failure, failure_of
from kyopro.runs.shrinking.recording import can_record, record
from kyopro.runs.shrinking.shrinker import Shrinker, size_of
from kyopro.runs.shrinking.tapes import Tape
from kyopro.runs.workers import BrokenHelperError, Worker

SHRINK_SECONDS = 6.0
_SEED_SECONDS = 1.5
_MOST_SEEDS = 2000
# An endless loop would use up the time in three tries. The result is confirmed under the real limit.
_TIME_LIMIT = 0.15


class SmallerSearch:
    def __init__(self, first: Failure, worker: Worker, evaluate: Evaluator, generator: Generator) -> None:
        self.best = first
        self._verdict, self._seed = first.result.verdict, first.given.seed
        self._worker = worker.variant(seconds=_TIME_LIMIT) if self._verdict == "TLE" else worker
        self._evaluate, self._generator = evaluate, generator
        self._broken = set(generator.broken_by(first.given.data))
        """A smaller input may break these rules too, but no others, or its failure would prove less."""

    def work(self) -> None:
        started = time.monotonic()
        with suppress(BrokenHelperError):
            if can_record(self._worker) and (recorded := self._recorded_failure(started + SHRINK_SECONDS / 2)):
                shrinker = Shrinker(*recorded, self._replay, partial(self._fails, is_shrunk=True))
                shrinker.run(started + SHRINK_SECONDS - time.monotonic())
            # A generator may also take its sizes from the seed itself.
            if not self.best.is_shrunk:
                self._try_seeds(min(time.monotonic() + _SEED_SECONDS, started + SHRINK_SECONDS))

    def _recorded_failure(self, deadline: float) -> tuple[bytes, Tape] | None:
        """A generator that takes no seed cannot repeat the failure, so it must find another while it is recorded."""
        data, tape = record(self._worker, self._seed)
        while tape and data != self.best.given.data and not self._fails(data):
            if time.monotonic() > deadline:
                return None
            self._seed += 1
            data, tape = record(self._worker, self._seed)
        return (data, tape) if tape else None

    def _replay(self, tape: Tape) -> tuple[bytes, Tape] | None:
        with suppress(BrokenHelperError):
            return record(self._worker, self._seed, tape)
        return None

    def _fails(self, data: bytes, is_shrunk: bool = False) -> bool:
        if not self._broken.issuperset(self._generator.broken_by(data)):
            return False
        try:
            failure = failure_of(self._worker.job, self._evaluate(self._worker, Input(data, seed=self._seed)))
        except BrokenHelperError:
            return False
        if not failure or failure.result.verdict != self._verdict:
            return False
        self.best = min(self.best, failure._replace(is_shrunk=is_shrunk), key=lambda it: size_of(it.given.data))
        return True

    def _try_seeds(self, deadline: float) -> None:
        for _ in range(_MOST_SEEDS):
            self._seed += 1
            if time.monotonic() > deadline:
                return
            data = generate(self._worker, self._seed).data
            if size_of(data)[:2] < size_of(self.best.given.data)[:2]:
                self._fails(data)
