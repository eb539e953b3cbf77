"""The order of a stress test: first the inputs that keep every guess, then those that break one weak guess."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from kyopro.formats.constraints import Constraints, Fact, Rule
from kyopro.formats.from_samples import without
from kyopro.formats.generator.writing import generator_text
from kyopro.process.runner import Program
from kyopro.runs.aggregates.first_failure import FirstFailure, Round
from kyopro.runs.guesses import condition_for
from kyopro.runs.inputs.batches import Batches
from kyopro.runs.inputs.packs import Packs
from kyopro.runs.shrinking.recording import can_record
from kyopro.runs.workers import Worker

_HALF_CYCLE = Round(seeds=4000, seconds=6.0)
# With fewer inputs than this, a pass still rests on the guess that they broke.
_ENOUGH_INPUTS = 20


class _Variant(NamedTuple):
    generator: Program
    packs: Packs | None
    constraints: Constraints


class Rounds:
    """While a round lasts, the job's generator is that round's. After a failure it stays so, for shrinking."""

    def __init__(self, constraints: Constraints | None, worker: Worker, search: FirstFailure) -> None:
        self._constraints, self._worker, self._search = constraints, worker, search
        self._own = worker.job.programs.helpers["gen"]
        self._variants: dict[Fact[Rule] | None, _Variant] = {}
        self._tried: Counter[Fact[Rule] | None] = Counter()

    @property
    def lifted(self) -> list[Fact[Rule]]:
        """The guesses without which enough inputs have passed."""
        return [guess for guess, count in self._tried.items() if guess and count >= _ENOUGH_INPUTS]

    def plan(self, seeds: float, seconds: float) -> Iterator[Round]:
        """Half of each cycle keeps every guess, and the weak guesses share the rest. Both limits may be infinite."""
        search = self._search
        if not self._constraints or not can_record(self._worker):
            yield Round(seeds, seconds)
            return
        guesses = self._constraints.weak_guesses
        first_seed, deadline = search.next_seed, time.monotonic() + seconds
        while search.next_seed - first_seed < seeds and time.monotonic() < deadline:
            for place, guess in enumerate([None, *guesses]):
                left = Round(seeds - (search.next_seed - first_seed), deadline - time.monotonic())
                if guess:
                    left = _share(left, len(guesses) + 1 - place, len(guesses))
                elif guesses:
                    left = _share(left, 2, 1)
                before = search.tally.iterations
                yield self._round(guess, left)
                if search.failure or (search.broken and not guess):
                    return
                if guess and search.broken:
                    self._give_up(guess, guesses)
                    break
                self._tried[guess] += search.tally.iterations - before

    def _give_up(self, guess: Fact[Rule], guesses: list[Fact[Rule]]) -> None:
        """A brute force that fails without a guess is a sign that the guess is true."""
        self._worker.job.report.note(f"a helper fails {condition_for([guess])}, so such inputs were left out")
        self._search.broken = None
        self._tried.pop(guess, None)
        guesses.remove(guess)

    def _round(self, guess: Fact[Rule] | None, limits: Round) -> Round:
        if guess not in self._variants:
            self._variants[guess] = self._variant(guess)
        variant = self._variants[guess]
        self._worker.job.programs.helpers["gen"] = variant.generator
        return Round(
            limits.seeds, limits.seconds, Batches(self._search.next_seed).make, variant.packs, variant.constraints
        )

    def _variant(self, guess: Fact[Rule] | None) -> _Variant:
        job, constraints, generator = self._worker.job, self._constraints, self._own
        assert constraints and constraints.format
        has_packs = constraints.format.value.has_tests and not job.is_interactive
        if guess:
            constraints = without(constraints, [guess], job.solution.sample_texts[0])
            script = self._worker.file_with(f"gen-{len(self._variants)}.py", generator_text(constraints).text.encode())
            generator = generator._replace(command=(*generator.command[:-1], script))
        return _Variant(generator, Packs(constraints) if has_packs else None, constraints)


def _share(left: Round, parts: int, rounds: int) -> Round:
    """One of so many equal `parts` of what is left, but no more than each of `rounds` gets of half a cycle."""
    seeds = min(left.seeds / parts, _HALF_CYCLE.seeds / rounds)
    return Round(max(seeds, min(left.seeds, 1)), min(left.seconds / parts, _HALF_CYCLE.seconds / rounds))
