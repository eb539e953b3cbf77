"""Judging an output by comparing it with the expected one."""

from kyopro.runs.answers import ComparisonRule
from kyopro.runs.compare import compare
from kyopro.runs.outcome import Input, Outcome
from kyopro.runs.workers import Worker


def by_expected_output(worker: Worker, given: Input, rule: ComparisonRule | None = None) -> Outcome:
    """Run the solution, and compare its output with the expected one. By default the job's rule decides."""
    outcome, job = worker.run_solution(given), worker.job
    rule = rule or job.rule
    if not outcome.run.succeeded:
        return outcome
    found = None if given.expected is None else compare(outcome.output, given.expected, rule)
    if found and not found.difference:
        return outcome.ruled("AC", note=found.note)
    for path in given.accepted:
        if not compare(outcome.output, path.read_bytes(), rule).difference:
            return outcome.ruled("AC", note=f"you accepted this output, in {job.solution.shown(path)}")
    if found:
        outcome.difference = found.difference
        outcome.ruled("WA", found.message)
    return outcome
