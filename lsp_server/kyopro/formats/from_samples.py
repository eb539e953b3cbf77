"""Guessing from the samples whatever the statement and the user have not said of the input."""

from collections.abc import Sequence
from dataclasses import replace

from kyopro.formats.constraints import Constraints, Fact, Rule, Source
from kyopro.formats.from_df_lines import from_df_lines
from kyopro.formats.guessed_bounds import with_bounds
from kyopro.formats.guessed_rules import with_guesses
from kyopro.formats.guessing import guess_format, usable_samples
from kyopro.formats.validation import violations


def constraints_from_samples(samples: Sequence[str], outputs: Sequence[str] = (), solution: str = "") -> Constraints:
    """The solution's `df` lines give the format if they fit the samples. The rest is guessed."""
    usable = list(usable_samples(samples))
    constraints = from_df_lines(solution, usable)
    if not constraints and (format_ := guess_format(samples, outputs)):
        constraints = Constraints(Fact(format_, Source.GUESS))
    return with_guesses(constraints, usable) if constraints else Constraints()


def completed(known: Constraints, samples: Sequence[str], outputs: Sequence[str], solution: str) -> Constraints:
    """Guesses only what a generator cannot do without, so that a guess which the user deleted does not come back."""
    if known.format:
        return with_bounds(known, list(usable_samples(samples)))
    guessed = constraints_from_samples(samples, outputs, solution)
    return replace(known, format=guessed.format, rules=guessed.rules)


def guessed_anew(earlier: Constraints, samples: Sequence[str], outputs: Sequence[str], solution: str) -> Constraints:
    """Guesses again, but keeps what came from a `df` line, since expanding a line takes it out of the solution."""
    was_from_df = earlier.format is not None and earlier.format.source is Source.DF_LINE
    is_expanded = was_from_df and not from_df_lines(solution, list(usable_samples(samples)))
    if is_expanded and not any(violations(earlier, sample) for sample in samples):
        return earlier
    return constraints_from_samples(samples, outputs, solution)


def without_refuted(constraints: Constraints, inputs: Sequence[str], samples: Sequence[str]) -> Constraints:
    """Drops the weak guesses that one of these valid inputs breaks."""
    broken = [violation.fact for text in inputs for violation in violations(constraints, text)]
    return without(constraints, [it for it in constraints.weak_guesses if it in broken], samples)


def without(constraints: Constraints, guesses: Sequence[Fact[Rule]], samples: Sequence[str]) -> Constraints:
    """Drops these guesses. Where one of them was a value's only bound, the usual bound takes its place."""
    rules = tuple(rule for rule in constraints.rules if rule not in guesses)
    return with_bounds(replace(constraints, rules=rules), list(usable_samples(samples))) if guesses else constraints
