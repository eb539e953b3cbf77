"""Trying seed after seed, on several workers, until one fails."""

from __future__ import annotations

import threading
import time
from collections.abc import Iterator

from kyopro.runs.reports import PASSING
from kyopro.runs.stress.trials import BrokenHelperError, Failure, Trial, Trials
from kyopro.runs.verdicts import read_bytes, runner_input

_ENOUGH_TO_TELL = 20


class SeedSearch:
    """What the workers share. `failure` has been confirmed in fresh processes."""

    def __init__(self, seeds: Iterator[int], deadline: float) -> None:
        self.seeds = seeds
        self._deadline = deadline
        self._lock = threading.Lock()
        self._running: set[int] = set()
        self._inputs: set[int] = set()
        self._outputs: set[bytes] = set()
        self.iterations = 0
        self.left_unjudged = False
        """Whether an output was neither accepted nor refused."""
        self.cpu = self.memory_mb = 0.0
        self.failure: Failure | None = None

    def work(self, quick: Trials, fresh: Trials) -> None:
        """`quick` may fork its helpers. It is given up once a fork has differed from a fresh interpreter."""
        while (seed := self._take_seed()) is not None:
            failure = None
            try:
                run, given = quick.generate(seed)
                trial = quick.attempt(seed, run.stdout)
                if trial.outcome.verdict not in PASSING:
                    failure = quick.failure_of(seed, given, trial)
                is_sound = not failure or quick is fresh or _is_confirmed(failure, quick, fresh)
            except BrokenHelperError:
                if quick is fresh:
                    raise
                is_sound = False
            if not is_sound:
                quick = fresh
                run, given = fresh.generate(seed)
                failure = fresh.failure_of(seed, given, trial := fresh.attempt(seed, run.stdout))
            self._note(seed, given, trial, failure)

    def _take_seed(self) -> int | None:
        with self._lock:
            seed = None if self.failure or time.monotonic() > self._deadline else next(self.seeds, None)
            if seed is not None:
                self._running.add(seed)
            return seed

    def is_settled(self) -> bool:
        """The failure that counts is that of the lowest seed, whichever worker is quicker."""
        with self._lock:
            return self.failure is not None and all(seed > self.failure.seed for seed in self._running)

    def _note(self, seed: int, given: bytes, trial: Trial, failure: Failure | None) -> None:
        run = trial.outcome.run
        with self._lock:
            self._running.discard(seed)
            if failure and (not self.failure or seed < self.failure.seed):
                self.failure = failure
            self.iterations += 1
            self.left_unjudged |= trial.outcome.verdict == "RAN"
            self.cpu, self.memory_mb = max(self.cpu, run.cpu), max(self.memory_mb, run.memory_mb)
            if len(self._inputs) < _ENOUGH_TO_TELL:
                self._inputs.add(hash(given))
            if len(self._outputs) < 2 and not trial.outcome.transcript:
                self._outputs.add(read_bytes(run.stdout).strip())

    @property
    def printed_nothing(self) -> bool:
        return self._outputs == {b""}

    def doubt(self) -> str:
        """Why inputs that passed may have proved nothing."""
        if self.iterations >= _ENOUGH_TO_TELL and len(self._inputs) == 1:
            return "the generator printed the same input for every seed; it gets the seed as its first argument"
        if self.failure or len(self._inputs) < 2 or len(self._outputs) != 1:
            return ""
        if self.printed_nothing:
            return "every output was empty: look for a freopen, or a main() that is never called"
        is_telling = len(self._inputs) >= _ENOUGH_TO_TELL // 4
        return "the inputs varied, but every output was the same, so little was tested" if is_telling else ""


def _is_confirmed(failure: Failure, quick: Trials, fresh: Trials) -> bool:
    """The solution's own run was fresh already; the helpers' must give the same again."""
    seed = failure.seed
    # A generator that takes no seed differs from itself too.
    if fresh.generate(seed)[1] != failure.given and quick.generate(seed)[1] == failure.given:
        return False
    return fresh.answer(seed, runner_input(fresh.runner, failure.given)) == failure.expected
