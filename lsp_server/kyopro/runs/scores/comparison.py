"""Whether a change helped: two runs compared on the inputs that they share."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.problem.details import Objective
from kyopro.runs.scores.history import is_better, relative_score
from kyopro.runs.scores.kept import KeptRun, SeedResult

Conclusion = Literal["better", "worse", "cannot tell yet"]
# With fewer seeds, pure luck would too often win them all.
_FEWEST_SEEDS = 5
_LOSSES_SHOWN = 5


class Estimate(NamedTuple):
    """A mean with its 95% confidence interval. Too few seeds give no interval."""

    mean: float
    low: float | None
    high: float | None

    @property
    def sign(self) -> int:
        """The sign of the interval. It is 0 unless the whole interval is on one side of zero."""
        if self.low is None or self.high is None or self.low <= 0 <= self.high:
            return 0
        return 1 if self.low > 0 else -1


class Change(NamedTuple):
    name: str
    old: float | None
    new: float | None
    gain: float
    """The difference as a percentage of the better score. It is above 0 for a win, and -100 for a new failure."""


class Comparison(NamedTuple):
    conclusion: Conclusion
    wins: int
    losses: int
    ties: int
    gain: Estimate
    change: Estimate | None
    """The new score minus the old one, on the seeds that passed in both runs."""
    lost_most: list[Change]
    total_disagrees: bool
    """Whether the total clearly went against the gain. Some contests rank by the total, so there is then no answer."""


def estimate(values: Sequence[float]) -> Estimate:
    count, mean = len(values), math.fsum(values) / len(values)
    if count < _FEWEST_SEEDS:
        return Estimate(mean, None, None)
    deviation = math.sqrt(math.fsum((value - mean) ** 2 for value in values) / (count - 1))
    margin = _student_quantile(count - 1) * deviation / math.sqrt(count)
    return Estimate(mean, mean - margin, mean + margin)


def _student_quantile(freedom: int) -> float:
    """The 97.5% point of Student's t, by the series 26.7.5 of Abramowitz and Stegun."""
    return sum(term / freedom**power for power, term in enumerate((1.959964, 2.372271, 2.822499, 2.555850, 1.589534)))


def changes(old: Sequence[SeedResult], new: Sequence[SeedResult], objective: Objective) -> list[Change]:
    """The change on each input that both runs had. Inputs are paired by their contents, and each counts once."""
    unpaired = {seed.input_hash: seed.score for seed in old}
    found = []
    for seed in new:
        if seed.input_hash in unpaired:
            before, gain = unpaired.pop(seed.input_hash), 0.0
            if is_better(seed.score, before, objective):
                gain = 100 - relative_score(before, seed.score)
            elif is_better(before, seed.score, objective):
                gain = relative_score(seed.score, before) - 100
            found.append(Change(seed.name, before, seed.score, gain))
    return found


def compare(pairs: Sequence[Change], objective: Objective) -> Comparison:
    """The conclusion follows from the gains, since the scores of two seeds may differ a thousandfold."""
    if not pairs:
        raise KyoproError("the two runs have no input in common")
    gain = estimate([it.gain for it in pairs])
    differences = [it.new - it.old for it in pairs if it.new is not None and it.old is not None]
    change = estimate(differences) if differences else None
    disagrees = False
    # Totals can be compared only if no seed failed.
    if change and len(differences) == len(pairs):
        total_gain = change.sign if objective == "max" else -change.sign
        disagrees = total_gain * gain.sign < 0
    conclusion: Conclusion = "cannot tell yet"
    if gain.sign and not disagrees:
        conclusion = "better" if gain.sign > 0 else "worse"
    lost = sorted((it for it in pairs if it.gain < 0), key=lambda it: it.gain)
    wins = sum(it.gain > 0 for it in pairs)
    ties = len(pairs) - wins - len(lost)
    return Comparison(conclusion, wins, len(lost), ties, gain, change, lost[:_LOSSES_SHOWN], disagrees)


def compare_runs(old: KeptRun, new: KeptRun, objective: Objective) -> Comparison:
    return compare(changes(old.seeds, new.seeds, objective), objective)


def caveats(old: KeptRun, new: KeptRun, comparison: Comparison) -> list[str]:
    """What differs between the runs besides the solution."""
    found, shared = [], comparison.wins + comparison.losses + comparison.ties
    machines = [", ".join(sorted({seed.machine for seed in run.seeds})) for run in (old, new)]
    if machines[0] != machines[1]:
        found.append(
            f"the machines differ, which matters to a solution that stops by the clock: {' and '.join(machines)}"
        )
    elif old.facts.jobs != new.facts.jobs:
        found.append(f"the runs had {old.facts.jobs} and {new.facts.jobs} solutions running at once")
    if old.facts.source == new.facts.source and old.facts.flags != new.facts.flags:
        found.append("the runs were built or started differently, as with --debug or --pypy")
    if old.facts.time_limit != new.facts.time_limit:
        found.append(f"the time limits differ: {old.facts.time_limit:g} s and {new.facts.time_limit:g} s")
    if old.facts.scorer != new.facts.scorer:
        found.append("the scorer changed between the runs, so the scores may not be comparable")
    if shared < max(len(old.seeds), len(new.seeds)):
        found.append(f"only the inputs that both runs had are compared, and their number is {shared:,}")
    return found
