"""`kyopro test`: every saved case, judged in the problem's own way."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from kyopro.base.errors import KyoproError
from kyopro.problem.cases import Case
from kyopro.problem.outputs import LastOutput, trim_outputs
from kyopro.problem.validity import why_invalid
from kyopro.process.runner import usable_cores
from kyopro.runs.aggregates.every import run_every
from kyopro.runs.evaluators.choosing import INTERACTOR_ACTIONS, NO_INTERACTOR, ONE_ANSWER, Evaluator, evaluator_for
from kyopro.runs.groups import group_results
from kyopro.runs.inputs.cases import cases_to_run, read_case
from kyopro.runs.job import Job
from kyopro.runs.machine import Kind
from kyopro.runs.outcome import Input, Outcome
from kyopro.runs.report import Action, CaseResult, Step, TestDetails
from kyopro.runs.results import labelled, result_of
from kyopro.runs.wording import tally
from kyopro.runs.workers import Worker
from kyopro.runs.wrong_test import WrongTests

_STEPS_ON_A_CASE = (Step.ACCEPT_OUTPUT, Step.UNACCEPT_OUTPUT, Step.DEBUG)
_Attempt = Callable[[Worker, Case], tuple[Input | None, CaseResult]]


@dataclass
class Test(Kind):
    name = "test"
    names: tuple[str, ...] = ()
    """The cases to run. With no names, all of them run."""
    needs_cases: bool = True
    """Whether having no case is an error. If it is not, such a solution is only built."""
    _cases: list[Case] = field(default_factory=list, init=False)
    _heuristic: Kind | None = field(default=None, init=False)

    def prepare(self, job: Job) -> int:
        if not (job.helpers or job.has_checker or job.official) and job.solution.is_heuristic:
            from kyopro.runs.kinds.heuristic_test import HeuristicTest

            self._heuristic = HeuristicTest(self.names, self.needs_cases)
            return self._heuristic.prepare(job)
        self._cases = cases_to_run(job, self.names)
        if job.lacks_checker:
            job.report.assumptions.append(ONE_ANSWER)
        job.report.planned = [case.name for case in self._cases]
        # Programs that share a core's caches slow each other, so on a large machine only half its threads are used.
        jobs = job.options.jobs or min(usable_cores(), max(2, usable_cores() // 2), 8)
        return min(jobs, max(len(self._cases), 1 + len(job.helpers)))

    def perform(self, job: Job, workers: list[Worker]) -> list[Input]:
        if self._heuristic:
            return self._heuristic.perform(job, workers)
        report, solution = job.report, job.solution
        if not self._cases and not self.needs_cases:
            report.summary = "it was only built, as there is no case that kyopro can judge"
            return []
        if job.is_interactive and "interactor" not in job.helpers:
            if not self._cases:
                report.fail(NO_INTERACTOR)
                report.note("the samples are transcripts, so they are not run", *INTERACTOR_ACTIONS)
                return []
            report.note(NO_INTERACTOR, *INTERACTOR_ACTIONS)
        if not self._cases:
            advice = f"no test cases: put NAME.in and NAME.out in {job.options.directory or solution.home}{os.sep}"
            raise KyoproError("; ".join([advice, *report.notes]), solution.source if solution.has_source else None)
        report.details = details = TestDetails(job.limits.seconds, job.limits.memory_mb, job.problem.url)
        wrong_tests = WrongTests()
        attempt = partial(_test_case, evaluator_for(job), _named_cases(job), wrong_tests)
        failed = run_every(job, workers, self._cases, _once_for_each_file(attempt) if job.official else attempt)
        if job.official and report.verdict != "RAN" and not (job.options.time_limit or job.problem.time_limit):
            assumed = f"the tests state no time limit, so it is {job.limits.seconds:g} s"
            report.assumptions.append(f"{assumed}; -t or the setting time_limit changes it")
        details.groups = group_results(report.cases)
        report.summary = tally(report.cases)
        trim_outputs(job.settings.cache_limit_mb, {case.actual_path for case in report.cases})
        wrong_tests.single_out_slow_ones(workers[0])
        return failed


def _once_for_each_file(attempt: _Attempt) -> _Attempt:
    """A package links one test into every group that holds it, and the solution need not run on it again."""
    results: dict[object, CaseResult] = {}

    def attempt_once(worker: Worker, case: Case) -> tuple[Input | None, CaseResult]:
        files = [os.stat(path) for path in case.paths]
        key = *((it.st_dev, it.st_ino or case.name) for it in files), case.validator_flags, case.full_points
        if key in results:
            return None, labelled(results[key], case)
        given, results[key] = attempt(worker, case)
        return given, results[key]

    return attempt_once


def _named_cases(job: Job) -> set[tuple[str, str]] | None:
    """The name and file of each case that a command can name. None stands for all the cases of this run."""
    if not job.options.directory:
        return None
    with suppress(KyoproError):
        return {(case.name, os.path.realpath(case.input_path)) for case in job.solution.cases}
    return set()


def _test_case(
    evaluate: Evaluator, named: set[tuple[str, str]] | None, wrong_tests: WrongTests, worker: Worker, case: Case
) -> tuple[Input, CaseResult]:
    job = worker.job
    outcome = evaluate(worker, read_case(job, case))
    result = result_of(job, outcome)
    can_be_named = named is None or (case.name, os.path.realpath(case.input_path)) in named
    if job.solution.has_source and not job.is_interactive:
        _keep_output(job, outcome, result)
        wrong_tests.look_at(worker, outcome, result, can_be_named)
        if not (job.options.directory or case.name.startswith("sample")):
            result.invalid = why_invalid(job.solution, outcome.given.data)
    if not can_be_named:
        result.actions = [action for action in result.actions if action.step not in _STEPS_ON_A_CASE]
    return outcome.given, result


def _keep_output(job: Job, outcome: Outcome, result: CaseResult) -> None:
    """Keep the output so that it can be accepted."""
    given, run = outcome.given, outcome.run
    last = LastOutput(job.solution.source, given.data)
    last.forget()
    if run.succeeded:
        result.actual_path = last.keep(run.stdout)
        outcome.run = run._replace(stdout=result.actual_path)
    if given.accepted and not job.has_checker:
        result.actions.append(Action("Undo the last accept", Step.UNACCEPT_OUTPUT, (given.name,)))
