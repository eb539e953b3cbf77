"""From the outcome of one input to all that the user is told of it."""

from __future__ import annotations

import os
from dataclasses import replace
from typing import NamedTuple

from kyopro.base.text.encodings import ENCODING_ADVICE, has_legacy_bytes
from kyopro.problem.case_text import SHOWN_BYTES, shortened
from kyopro.problem.cases import Case
from kyopro.runs.explaining import can_explain
from kyopro.runs.findings import finding_in
from kyopro.runs.job import Job
from kyopro.runs.outcome import Input, Outcome, excerpt
from kyopro.runs.report import PASSING, Action, CaseResult, Step


class Failure(NamedTuple):
    """A failed input with its result. It outlasts the worker's files."""

    given: Input
    result: CaseResult
    is_shrunk: bool = False
    """Whether the input is no longer what its seed gives."""


def failure_of(job: Job, outcome: Outcome) -> Failure | None:
    return None if outcome.verdict in PASSING else Failure(outcome.given._replace(path=""), result_of(job, outcome))


def result_of(job: Job, outcome: Outcome) -> CaseResult:
    """The result to show for an outcome.

    This reads what the run printed, so it must come before the worker's next run.
    """
    run, given = outcome.run, outcome.given
    result = CaseResult(
        name=given.name,
        verdict=outcome.verdict,
        cpu_ms=round(run.cpu * 1000),
        wall_ms=round(run.wall * 1000),
        memory_mb=round(run.memory_mb, 1),
        exit_status=run.status,
        message=outcome.message,
        note=outcome.note,
        hint=outcome.hint,
        difference=outcome.difference,
        points=outcome.points,
        input=shortened(given.data),
        expected=None if given.expected is None else shortened(given.expected),
        actual=_start_of(run.stdout),
        stderr=excerpt(run.stderr),
        transcript=[{"from": speaker, "text": text} for speaker, text in outcome.transcript],
    )
    if outcome.verdict not in ("AC", "FAIL") and job.programs.solution.source and result.stderr:
        result.finding = finding_in(job.solution, result.stderr, run.succeeded, given.name)
        result.line = result.finding.line if result.finding else None
    if outcome.verdict not in PASSING:
        _add_hints(job, outcome, result)
    return labelled(result, given.case) if given.case else result


def labelled(result: CaseResult, case: Case) -> CaseResult:
    result = replace(result, name=case.name, group=case.group or None)
    if not case.is_temporary:
        result.input_path = os.path.abspath(case.input_path)
        result.expected_path = os.path.abspath(case.expected_path) if case.expected_path else None
    return result


def _start_of(path: str) -> str:
    if not os.path.exists(path):
        return ""
    with open(path, "rb") as stream:
        return shortened(stream.read(SHOWN_BYTES), SHOWN_BYTES, os.path.getsize(path))


def _add_hints(job: Job, outcome: Outcome, result: CaseResult) -> None:
    given, solution = outcome.given, job.solution
    name = given.name if given.case else ""
    if not given.data.isascii() and has_legacy_bytes(given.data.decode("utf-8", "surrogateescape")):
        result.add_hint(f"the input is not UTF-8, which may be the cause: {ENCODING_ADVICE}")
    elif outcome.difference and given.expected is not None and not result.finding:
        from kyopro.runs.hints import hint_for, missing_loop_hint

        if text := missing_loop_hint(given.data, outcome.output, given.expected):
            result.add_hint(text)
        else:
            text, actions = hint_for(outcome.output, given.expected, job.rule, name, job.lacks_checker)
            result.add_hint(text, *actions)
    if not result.line and not (job.settings.explain and can_explain(job, result)):
        if outcome.verdict == "MLE":
            result.add_hint("the usual causes are an array that is too large, and recursion that never ends")
        if outcome.verdict == "RE" and name and can_explain(job, result):
            result.add_hint("a debug run shows the line that fails", Action("Debug", Step.DEBUG, (name,)))
    if given.case and given.case.is_shared and solution.neighbours:
        place, other = solution.shown(given.case.input_path), solution.neighbours[0].name
        result.add_hint(f"{place} belongs to the whole folder, so it may be a case for {other}")
