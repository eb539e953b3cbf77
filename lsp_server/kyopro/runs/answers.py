"""What counts as the same answer. Where no tolerance is stated, the samples' outputs decide, once for the problem."""

from __future__ import annotations

import re
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

DEFAULT_TOLERANCE = 1e-6
_REAL = re.compile(rb"(?<!\S)[-+]?\d++(?:\.(\d++)|(?=[eE][-+]))([eE][-+]?\d++)?(?!\S)")
# A judge that allows an error prints at least the digits that must be right.
_MANY_DECIMALS = 6


class Answers(Enum):
    """What the samples show of the numbers in a problem's answers."""

    UNKNOWN = auto()
    """There is no sample."""
    INTEGERS = auto()
    FIXED_DECIMALS = auto()
    """Every number has the same two or three decimals, as money has."""
    SHORT_REALS = auto()
    """The numbers have too few decimals to tell whether a relative error is allowed."""
    REALS = auto()


class ComparisonRule(NamedTuple):
    tolerance: float | None = None
    """The absolute or relative error that a real number may have. With None, numbers are compared as text."""
    exact: bool = False
    """Whether the spaces and line breaks must match too."""
    ignore_case: bool = False
    answers: Answers | None = None
    """What the samples show. It is set only where nobody stated a tolerance."""
    relative_tolerance: float | None = None
    """A Kattis package's relative tolerance. `tolerance` is then absolute only, and both apply to integers too."""

    @property
    def is_absolute(self) -> bool:
        """Whether the tolerance stays the same for large numbers, so that it cannot hide a wrong cent or unit."""
        return self.answers in (Answers.SHORT_REALS, Answers.UNKNOWN)

    @property
    def assumption(self) -> str:
        """The guess that an accepted answer may rest on. It is empty where there is none."""
        if self.answers is Answers.REALS:
            return "the samples' answers are real numbers, so an absolute or relative error of 1e-6 is allowed"
        if self.answers is Answers.SHORT_REALS:
            return "the samples' answers are real numbers, so an absolute error of 1e-6 is allowed"
        return ""


def rule_from_samples(rule: ComparisonRule, outputs: Sequence[bytes]) -> ComparisonRule:
    answers = _answers_in(outputs)
    is_text = answers in (Answers.INTEGERS, Answers.FIXED_DECIMALS)
    return rule._replace(tolerance=None if is_text else DEFAULT_TOLERANCE, answers=answers)


def _answers_in(outputs: Sequence[bytes]) -> Answers:
    if not any(output.strip() for output in outputs):
        return Answers.UNKNOWN
    reals = {found for output in outputs if b"." in output or b"e" in output for found in _REAL.finditer(output)}
    if not reals:
        return Answers.INTEGERS
    if any(real[2] or len(real[1]) >= _MANY_DECIMALS for real in reals):
        return Answers.REALS
    # One number such as 0.25 may be short by chance, but padding or a second number like it is a format.
    is_format = len({real[0] for real in reals}) > 1 or any(real[1].endswith(b"0") for real in reals)
    is_fixed = {len(real[1]) for real in reals} in ({2}, {3}) and is_format
    return Answers.FIXED_DECIMALS if is_fixed else Answers.SHORT_REALS
