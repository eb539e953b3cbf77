"""Trying seed after seed, on several workers, until one fails."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Iterator

from kyopro.runs.evaluators.brute import with_answer
from kyopro.runs.evaluators.choosing import Evaluator
from kyopro.runs.outcome import Input, Outcome
from kyopro.runs.results import Failure, failure_of
from kyopro.runs.workers import BrokenHelperError, Worker

_ENOUGH_TO_TELL = 5
_MOST_REMEMBERED = 1 << 20


class FirstFailure:
    """What the workers of a search share. `failure` has been confirmed in fresh processes."""

    def __init__(
        self, seeds: Iterator[int], make: Callable[[Worker, int], Input], evaluate: Evaluator, deadline: float
    ) -> None:
        self._seeds, self._make, self._evaluate, self._deadline = seeds, make, evaluate, deadline
        self._lock = threading.Lock()
        self._running: set[int] = set()
        self._inputs: set[int] = set()
        self._last_input: int | None = None
        self._changes = 0
        """How often an input differed from the one before it."""
        self._outputs: set[bytes] = set()
        self.iterations = 0
        self.left_unjudged = False
        """Whether an output was neither accepted nor refused."""
        self.cpu = self.memory_mb = 0.0
        self.failure: Failure | None = None

    def work(self, fresh: Worker) -> None:
        """The helpers are forked, until a fork has once behaved differently from a fresh interpreter."""
        worker = fresh.variant(forks=True)
        while (seed := self._take_seed()) is not None:
            try:
                outcome, failure = self._attempt(worker, seed)
                is_sound = not failure or worker is fresh or self._is_confirmed(failure.given, worker, fresh)
            except BrokenHelperError:
                if worker is fresh:
                    raise
                is_sound = False
            if not is_sound:
                worker = fresh
                outcome, failure = self._attempt(worker, seed)
            self._record(outcome, failure)

    def _attempt(self, worker: Worker, seed: int) -> tuple[Outcome, Failure | None]:
        outcome = self._evaluate(worker, self._make(worker, seed))
        return outcome, failure_of(worker.job, outcome)

    def _is_confirmed(self, given: Input, forking: Worker, fresh: Worker) -> bool:
        """The solution's own run was fresh already. The helpers must give the same again."""
        # A generator that takes no seed differs from itself too.
        if self._make(fresh, given.seed).data != given.data and self._make(forking, given.seed).data == given.data:
            return False
        return with_answer(fresh, given).expected == given.expected

    def _take_seed(self) -> int | None:
        with self._lock:
            seed = None if self.failure or time.monotonic() > self._deadline else next(self._seeds, None)
            if seed is not None:
                self._running.add(seed)
            return seed

    def is_settled(self) -> bool:
        """The failure of the lowest seed counts, whichever worker is quicker."""
        with self._lock:
            return self.failure is not None and all(seed > self.failure.given.seed for seed in self._running)

    def _record(self, outcome: Outcome, failure: Failure | None) -> None:
        seed, run, fingerprint = outcome.given.seed, outcome.run, hash(outcome.given.data)
        with self._lock:
            self._running.discard(seed)
            if failure and (not self.failure or seed < self.failure.given.seed):
                self.failure = failure
            self.iterations += 1
            self.left_unjudged |= outcome.verdict == "RAN"
            self.cpu, self.memory_mb = max(self.cpu, run.cpu), max(self.memory_mb, run.memory_mb)
            if self.iterations <= _MOST_REMEMBERED:
                self._inputs.add(fingerprint)
            if self._last_input not in (None, fingerprint):
                self._changes += 1
            self._last_input = fingerprint
            if len(self._outputs) < 2 and not outcome.transcript:
                self._outputs.add(outcome.output.strip())

    def tried(self) -> str:
        """How many inputs were tried, and how many of them differed if most were repeats."""
        if len(self._inputs) * 2 < min(self.iterations, _MOST_REMEMBERED):
            return f"{self.iterations:,} inputs ({len(self._inputs):,} different)"
        return f"{self.iterations:,} inputs"

    @property
    def ignores_seed(self) -> bool:
        """A generator with few possible inputs repeats them too, but not in long runs of the same one."""
        return (
            self.iterations >= _ENOUGH_TO_TELL
            and self._changes * 5 < self.iterations
            and len(self._inputs) * 4 < self.iterations
        )

    @property
    def proved_nothing(self) -> bool:
        return not self.iterations or self.left_unjudged or self.ignores_seed or self._outputs == {b""}

    def doubt(self) -> str:
        """Why the inputs that passed may prove little. The answer is empty if there is no such reason."""
        if self.failure:
            return ""
        if self.ignores_seed:
            how_often = "every seed" if len(self._inputs) == 1 else "many seeds in a row"
            advice = "seed its random numbers with its first argument, and not with the clock"
            return f"the generator printed the same input for {how_often}; {advice}"
        if len(self._inputs) > 1 and self._outputs == {b""}:
            return "every output was empty: look for a freopen, or a main() that is never called"
        if len(self._inputs) >= _ENOUGH_TO_TELL and len(self._outputs) == 1:
            return "the inputs varied, but every output was the same, so little was tested"
        return ""
