"""What a search has tried, and how much its passing inputs prove."""

from __future__ import annotations

from collections.abc import Sequence

from kyopro.runs.outcome import Input, Outcome

_ENOUGH_TO_TELL = 5
_MOST_REMEMBERED = 1 << 20


class Tally:
    def __init__(self) -> None:
        self._inputs: set[int] = set()
        self._last_input: int | None = None
        self._changes = 0
        """How often an input differed from the one before it."""
        self._outputs: set[bytes] = set()
        self.iterations = 0
        self.tests = 0
        """The number of tests in the inputs. It stays 0 unless each input is known to hold many."""
        self.left_unjudged = False
        """Whether an output was neither accepted nor refused."""
        self.cpu = self.memory_mb = 0.0

    def add(self, outcome: Outcome, parts: Sequence[Input], tests: int) -> None:
        """`parts` are the generator's inputs that this one run tried."""
        self.iterations += len(parts)
        self.tests += tests
        self.left_unjudged |= outcome.verdict == "RAN"
        self.cpu, self.memory_mb = max(self.cpu, outcome.run.cpu), max(self.memory_mb, outcome.run.memory_mb)
        for fingerprint in (hash(part.data) for part in parts):
            if self.iterations <= _MOST_REMEMBERED:
                self._inputs.add(fingerprint)
            if self._last_input not in (None, fingerprint):
                self._changes += 1
            self._last_input = fingerprint
        if len(self._outputs) < 2 and not outcome.transcript:
            self._outputs.add(outcome.output.strip())

    def tried(self) -> str:
        """How many inputs were tried, and how many of them differed if most were repeats."""
        text = f"{self.iterations:,} inputs"
        if len(self._inputs) * 2 < min(self.iterations, _MOST_REMEMBERED):
            text += f" ({len(self._inputs):,} different)"
        return f"{text} with {self.tests:,} tests" if self.tests else text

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
        if self.ignores_seed:
            how_often = "every seed" if len(self._inputs) == 1 else "many seeds in a row"
            advice = "seed its random numbers with its first argument, and not with the clock"
            return f"the generator printed the same input for {how_often}; {advice}"
        if len(self._inputs) > 1 and self._outputs == {b""}:
            return "every output was empty: look for a freopen, or a main() that is never called"
        if len(self._inputs) >= _ENOUGH_TO_TELL and len(self._outputs) == 1:
            return "the inputs varied, but every output was the same, so little was tested"
        return ""
