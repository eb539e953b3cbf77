"""Running every input, and reporting each result."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TypeVar

from kyopro.runs.job import Job
from kyopro.runs.outcome import Input
from kyopro.runs.report import PASSING, CaseResult, overall
from kyopro.runs.threads import side_by_side
from kyopro.runs.workers import Worker

_Item = TypeVar("_Item")


def run_every(
    job: Job,
    workers: Sequence[Worker],
    items: Sequence[_Item],
    attempt: Callable[[Worker, _Item], tuple[Input | None, CaseResult]],
) -> list[Input]:
    """Add the results to the report in the items' order, and set its verdict. Return the inputs that failed."""
    report, failed = job.report, []
    for given, result in side_by_side(workers, items, lambda worker, item: _kept(*attempt(worker, item))):
        report.cases.append(result)
        if given:
            failed.append(given)
        job.publish(f"running, {len(report.cases)} of {len(items)} done…")
    report.verdict = overall([case.verdict for case in report.cases])
    return failed


def _kept(given: Input | None, result: CaseResult) -> tuple[Input | None, CaseResult]:
    """Only a failed input is needed again, and hundreds of large ones must not stay in memory."""
    return None if not given or result.verdict in PASSING else given._replace(expected=None, path=""), result
