"""Searching for an overflow on inputs with small sizes, but values as large as the constraints allow."""

from __future__ import annotations

import re
import time
from contextlib import suppress

from kyopro.runs.evaluators.choosing import Evaluator
from kyopro.runs.inputs.generated import printed_input, run_generator
from kyopro.runs.job import Job
from kyopro.runs.outcome import Input, Outcome
from kyopro.runs.results import Failure, failure_of
from kyopro.runs.workers import BrokenHelperError, Worker

_SEEDS = range(1, 41)
_MOST_SECONDS = 1.0
# A brute force may count up to a value, and would then never end.
_HELPER_SECONDS = 0.5
_INFINITIES = {
    *(digit * 10**power + extra for digit in range(1, 10) for power in range(9, 19) for extra in (0, 1, 5, 7, 9, 10)),
    *(2**power - less for power in range(28, 64) for less in (0, 1)),
    *(0x3F3F3F3F, 0x3F3F3F3F3F3F3F3F, 1001001001, 1001002003004005006),
}
_INTEGER = re.compile(r"-?\d{1,50}")


def find_overflow(job: Job, evaluate: Evaluator) -> Failure | None:
    """The shortest such input on which the solution's answer is too narrow. Fresh processes have confirmed it.

    A brute force need not be right on large values, so its failures and all other differences prove nothing here.
    """
    fresh = Worker(job, measure_memory=False)
    fresh.helper_limits = fresh.helper_limits._replace(seconds=_HELPER_SECONDS)
    quick, deadline = fresh.variant(forks=True), time.monotonic() + _MOST_SECONDS
    found: list[Input] = []
    with suppress(BrokenHelperError):
        for seed in _SEEDS:
            given = printed_input(run_generator(quick, seed, "large"), seed)
            if _is_too_narrow(evaluate(quick, given)):
                found.append(Input(given.data, seed=seed))
            if time.monotonic() > deadline:
                break
    with suppress(BrokenHelperError):
        if found and _is_too_narrow(outcome := evaluate(fresh, min(found, key=lambda it: len(it.data)))):
            return failure_of(job, outcome)
    return None


def cause_of(failure: Failure) -> str:
    assert failure.result.difference
    is_infinity = abs(int(failure.result.difference.actual.text or 0)) in _INFINITIES
    return "an infinity seems too small" if is_infinity else "the answer seems to overflow"


def _is_too_narrow(outcome: Outcome) -> bool:
    """Whether the first wrong number is held down by the width of its type, or by an infinity that is too small."""
    texts = [token.text or "" for token in outcome.difference or ()]
    if not texts or not all(map(_INTEGER.fullmatch, texts)):
        return False
    expected, actual = (abs(int(text)) for text in texts)
    return (actual in _INFINITIES and actual < expected) or any(actual < limit <= expected for limit in (2**31, 2**63))
