"""Judging a solution on a generated input, by the answer of a brute force."""

import re

from kyopro.runs.answers import Answers
from kyopro.runs.compare import as_integers
from kyopro.runs.evaluators.choosing import Evaluator
from kyopro.runs.outcome import Input, Outcome, read_bytes
from kyopro.runs.workers import BrokenHelperError, Worker

_ROUNDED_INTEGER = re.compile(r"-?\d(?:\.\d+)?[eE]\+\d+|-?\d{16,}\.0+")


def with_answer(worker: Worker, given: Input) -> Input:
    """The input with the brute force's output as the expected one. With no brute force it stays as it is."""
    if "brute" not in worker.job.helpers:
        return given
    given = worker.placed(given)
    answer = read_bytes(worker.run_helper("brute", given).stdout).replace(b"\r\n", b"\n")
    return given._replace(expected=as_integers(answer, worker.job.rule))


def by_brute_force(evaluate: Evaluator, worker: Worker, given: Input) -> Outcome:
    """`evaluate` judges once the answer is known. Raises BrokenHelperError where the fault is a helper's."""
    outcome = evaluate(worker, with_answer(worker, given))
    if outcome.blamed:
        raise BrokenHelperError(outcome.blamed, outcome.message, given)
    wanted = outcome.difference.expected.text or "" if outcome.difference else ""
    if worker.job.rule.answers is Answers.INTEGERS and _ROUNDED_INTEGER.fullmatch(wanted):
        raise BrokenHelperError("brute", f"it printed {wanted}, but the samples' answers are exact integers", given)
    return outcome
