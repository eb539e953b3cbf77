"""What a run's generator only guesses, and how a report says so."""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import NamedTuple

from kyopro.formats.constraints import Comparison, Constraints, Fact, Kind, Rule
from kyopro.formats.rule_notation import rule_text
from kyopro.formats.validation import violations
from kyopro.runs.job import Job
from kyopro.runs.report import Action, Step

OPEN_CONSTRAINTS = Action("Open the constraints", Step.OPEN_CONSTRAINTS)
_WITHOUT_PROPERTY = {
    Kind.DISTINCT: "values may repeat in {}",
    Kind.ALL_DISTINCT: "values may repeat in {}",
    Kind.ASCENDING: "{} may be unsorted",
    Kind.DESCENDING: "{} may be unsorted",
    Kind.NO_LEADING_ZERO: "{} may start with 0",
    Kind.SIMPLE: "the edges {} may repeat or be loops",
    Kind.CONNECTED: "the edges {} need not connect the graph",
    Kind.ACYCLIC: "the edges {} may form a cycle",
}


class Generator(NamedTuple):
    """What is known of the generator of a run."""

    constraints: Constraints | None = None
    """These are set where kyopro wrote the generator from them, and nobody has edited it."""
    is_guess: bool = False
    """Whether it rests on a guess or on a sentence that was not understood."""
    unkept: tuple[Rule, ...] = ()
    """The rules that its inputs may break."""

    def broken_by(self, given: bytes) -> list[Fact[Rule]]:
        """The rules of its constraints that an input breaks."""
        if not self.constraints:
            return []
        facts = [violation.fact for violation in violations(self.constraints, given.decode("utf-8", "replace"))]
        return [rule for rule in self.constraints.rules if rule in facts]

    def assumptions(self, job: Job, lifted: Collection[Fact[Rule]] = ()) -> list[str]:
        """`lifted` are the guesses that the verdict does not rest on."""
        if not self.constraints:
            generator = job.solution.shown(job.helpers["gen"])
            advice = "delete its first line once you have checked it against the statement"
            return [f"{generator} is partly a guess; {advice}"] if self.is_guess else []
        guesses = [rule_text(it.value) for it in self.constraints.guesses if it not in lifted]
        if self.constraints.format and self.constraints.format.source.is_guess:
            guesses.insert(0, "the format")
        lines = [f"guessed from the samples: {'; '.join(guesses)}"] if guesses else []
        lines += [f"the generator cannot keep `{rule_text(rule)}`, so few inputs may be valid" for rule in self.unkept]
        return lines + [f"not understood, so the inputs may break it: {it}" for it in self.constraints.unread]

    def way_to_correct(self, job: Job) -> tuple[str, Action]:
        """The file in which the user can correct a guess, and the action that opens it."""
        if self.constraints:
            return job.solution.shown(job.solution.constraints_path), OPEN_CONSTRAINTS
        return job.solution.shown(job.helpers["gen"]), Action("Open the generator", Step.OPEN_HELPER, ("gen",))


def condition_for(guesses: Sequence[Fact[Rule]]) -> str:
    """Words such as "if values may repeat in a", for what holds where these guesses are wrong."""
    return "if " + " and ".join(_without(guess.value) for guess in guesses)


def _without(rule: Rule) -> str:
    if isinstance(rule, Comparison) or rule.kind not in _WITHOUT_PROPERTY:
        return f"`{rule_text(rule)}` need not hold"
    return _WITHOUT_PROPERTY[rule.kind].format(rule.names[0] if len(rule.names) == 1 else f"({', '.join(rule.names)})")
