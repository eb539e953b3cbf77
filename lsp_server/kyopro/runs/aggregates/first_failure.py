"""Trying seed after seed, on several workers, until one fails."""

from __future__ import annotations

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from kyopro.formats.constraints import Constraints
from kyopro.formats.validation import violations
from kyopro.runs.aggregates.tally import Tally
from kyopro.runs.evaluators.brute import with_answer
from kyopro.runs.evaluators.choosing import Evaluator
from kyopro.runs.inputs.generated import generate
from kyopro.runs.inputs.packs import Packs, count_tests
from kyopro.runs.outcome import Input, Outcome
from kyopro.runs.report import PASSING
from kyopro.runs.results import Failure, failure_of
from kyopro.runs.threads import in_thread
from kyopro.runs.workers import BrokenHelperError, Worker

# An endless loop costs this much at each halving of a pack. A single input gets the real limit.
_PACK_SECONDS = 0.3


class Round(NamedTuple):
    """A stretch of the search with one generator."""

    seeds: float
    seconds: float
    """Both are limits, and may be infinite."""
    make: Callable[[Worker, int], Input] = generate
    """A way to a seed's input that may be quicker than a fresh process."""
    packs: Packs | None = None
    constraints: Constraints = Constraints()
    """A failure counts only on an input that keeps these, since a few rules are beyond a written generator."""


@dataclass
class _Lane:
    """One thread's workers. `quick` forks the helpers, until a fork has behaved differently from a fresh process."""

    fresh: Worker
    quick: Worker


class FirstFailure:
    """What the workers of a search share. `failure` has been confirmed in fresh processes."""

    def __init__(self, first_seed: int, workers: Sequence[Worker], evaluate: Evaluator) -> None:
        self.next_seed, self._evaluate = first_seed, evaluate
        self._lanes = [_Lane(worker, worker.variant(forks=True)) for worker in workers]
        self._lock = threading.Lock()
        self._round, self._seeds_left, self._deadline = Round(0, 0), 0.0, 0.0
        self._running: set[int] = set()
        self.tally = Tally()
        self.failure: Failure | None = None
        self.broken: BrokenHelperError | None = None
        """The error of a helper that ended the last round."""
        self.fails_only_together = False
        """Whether the failure takes the tests of several seeds, each of which passes alone."""

    def start(self, round_: Round) -> list[Future[None]]:
        """Begins a round at the next seed. The last round must have ended."""
        self._round, self.broken = round_, None
        self._seeds_left, self._deadline = round_.seeds, time.monotonic() + round_.seconds
        return [in_thread(partial(self._work, lane)) for lane in self._lanes]

    def is_settled(self) -> bool:
        """The failure of the lowest seed counts, whichever worker is quicker."""
        with self._lock:
            return self.failure is not None and all(seed > self.failure.given.seed for seed in self._running)

    def _work(self, lane: _Lane) -> None:
        while seeds := self._take_seeds():
            try:
                if len(seeds) == 1:
                    self._try_alone(lane, seeds[0])
                else:
                    self._try_together(lane, [self._round.make(lane.quick, seed) for seed in seeds])
            except BrokenHelperError as error:
                if error.kind == "gen" or self._is_valid(error.given):
                    self.broken = self.broken or error
            with self._lock:
                self._running.discard(seeds[0])

    def _take_seeds(self) -> range:
        with self._lock:
            if self.failure or self.broken or time.monotonic() > self._deadline:
                return range(0)
            size = self._round.packs.size if self._round.packs else 1
            seeds = range(self.next_seed, self.next_seed + int(min(size, self._seeds_left)))
            self._seeds_left -= len(seeds)
            self.next_seed += len(seeds)
            self._running.update(seeds[:1])
            return seeds

    def _try_alone(self, lane: _Lane, seed: int, made: Input | None = None) -> bool:
        """Returns whether the seed's input passes."""
        started, is_sound = time.monotonic(), False
        if lane.quick is not lane.fresh:
            with suppress(BrokenHelperError):
                outcome, failure = self._attempt(lane.quick, made or self._round.make(lane.quick, seed))
                is_sound = not failure or _is_confirmed(failure.given, lane)
        if not is_sound:
            outcome, failure = self._attempt(lane.fresh, generate(lane.fresh, seed))
            lane.quick = lane.fresh
        if failure and not self._is_valid(failure.given):
            return True
        self._record(outcome, [outcome.given], started)
        if failure:
            self._found(failure)
        return not failure

    def _try_together(self, lane: _Lane, parts: list[Input]) -> bool:
        """Returns whether all pass. A pack that does not pass is halved, down to the one input that fails."""
        if len(parts) == 1:
            return self._try_alone(lane, parts[0].seed, parts[0])
        packs, started, outcome = self._round.packs, time.monotonic(), None
        assert packs
        if pack := packs.joined(parts):
            with suppress(BrokenHelperError):
                outcome = self._evaluate(lane.quick.variant(seconds=_PACK_SECONDS), pack)
        if outcome and outcome.verdict in PASSING:
            self._record(outcome, parts, started)
            return True
        half = len(parts) // 2
        if not (self._try_together(lane, parts[:half]) and self._try_together(lane, parts[half:])):
            return False
        is_wrong = outcome and outcome.verdict in ("WA", "RE") and self._is_valid(outcome.given)
        if is_wrong and (failure := self._fewest(lane.fresh, packs, parts)):
            self._found(failure, only_together=True)
            return False
        packs.too_large(len(parts))
        return True

    def _fewest(self, fresh: Worker, packs: Packs, parts: list[Input]) -> Failure | None:
        """The smallest pack of these inputs that fails in fresh processes."""
        failures: list[Failure] = []

        def fails(pack: Input) -> bool:
            with suppress(BrokenHelperError):
                if failure := self._attempt(fresh, pack)[1]:
                    failures.append(failure)
                    return True
            return False

        if (pack := packs.joined(parts)) and fails(pack):
            packs.fewest(parts, fails)
        return failures[-1] if failures else None

    def _is_valid(self, given: Input) -> bool:
        return not violations(self._round.constraints, given.data.decode("utf-8", "replace"))

    def _attempt(self, worker: Worker, given: Input) -> tuple[Outcome, Failure | None]:
        outcome = self._evaluate(worker, given)
        return outcome, failure_of(worker.job, outcome)

    def _record(self, outcome: Outcome, parts: Sequence[Input], started: float) -> None:
        packs = self._round.packs
        with self._lock:
            self.tally.add(outcome, parts, count_tests(outcome.given) if packs else 0)
            if packs:
                packs.passed(len(parts), time.monotonic() - started)

    def _found(self, failure: Failure, only_together: bool = False) -> None:
        with self._lock:
            if not self.failure or failure.given.seed < self.failure.given.seed:
                self.failure, self.fails_only_together = failure, only_together


def _is_confirmed(given: Input, lane: _Lane) -> bool:
    """The solution's own run was fresh already. The helpers must give the same again."""
    # A generator that takes no seed differs from itself too.
    if generate(lane.fresh, given.seed).data != given.data and generate(lane.quick, given.seed).data == given.data:
        return False
    return with_answer(lane.fresh, given).expected == given.expected
