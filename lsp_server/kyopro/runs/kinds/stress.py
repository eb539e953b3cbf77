"""`kyopro stress`: search the generator's inputs for a failure, shrink it and save it."""

from __future__ import annotations

import math
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count, islice
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.problem.case_edits import add_new_case
from kyopro.process.runner import usable_cores
from kyopro.runs.aggregates.first_failure import FirstFailure
from kyopro.runs.evaluators.brute import by_brute_force
from kyopro.runs.evaluators.choosing import Evaluator, evaluator_for
from kyopro.runs.inputs.generated import generate
from kyopro.runs.job import Job
from kyopro.runs.machine import Kind
from kyopro.runs.outcome import Input
from kyopro.runs.report import Action, SearchDetails, Stage, Step
from kyopro.runs.results import Failure, failure_of, labelled
from kyopro.runs.shrinking.smaller import SHRINK_SECONDS, SmallerSearch
from kyopro.runs.stress_helpers import (
    SampleCheck,
    blame,
    check_samples,
    choose_helpers,
    doubt_the_guess,
    silent_helper,
    unfinished,
)
from kyopro.runs.threads import PROGRESS_SECONDS, follow, in_thread
from kyopro.runs.wording import at_most
from kyopro.runs.workers import BrokenHelperError, Worker

_NOT_COMPARED = "answers are not compared, as there is no brute force: only crashes and limits count"
_WRITE_BRUTE = Action("Write a brute force", Step.NEW_HELPER, ("brute",))


@dataclass
class Stress(Kind):
    """Ctrl-C ends the search early, and what was found by then is reported."""

    name = "stress"
    uses_generator = True
    is_brisk = True
    generator: Path | None = None
    brute: Path | None = None
    seeds: int | None = None
    """How many seeds to try. By default the search goes on until one fails."""
    first_seed: int = 1
    seconds: float | None = None

    def prepare(self, job: Job) -> int:
        job.report.details = SearchDetails()
        if not choose_helpers(job, self.generator, self.brute):
            return 0
        if not _can_judge(job):
            job.report.note(_NOT_COMPARED, _WRITE_BRUTE)
        return job.options.jobs or usable_cores()

    def perform(self, job: Job, workers: list[Worker]) -> list[Input]:
        details = job.report.details = SearchDetails()
        samples = check_samples(workers[0], evaluator_for(job))
        if samples.brute_misses:
            job.report.note("the brute force fails a sample: mend it, or name a checker if several answers are right")
        if samples.failure and samples.both_are_wrong:
            summary = f"the solution and the brute force both fail {samples.brute_misses}, so no search was made"
            return _conclude(job, samples.failure, summary)
        evaluate = partial(by_brute_force, evaluator_for(job))
        try:
            first = self._search(job, details, workers, evaluate)
        except BrokenHelperError as error:
            blame(job, error)
            return []
        if not first:
            return _without_failure(job, samples)
        # The other workers may still be busy.
        forking, fresh = Worker(job).variant(forks=True), Worker(job)
        if silent := silent_helper(first, forking):
            details.compared = False
            unfinished(job, silent, "prints nothing")
            return []
        failure, summary = _shrink(details, SmallerSearch(first, forking, evaluate), fresh, evaluate)
        details.seed = failure.given.seed
        return _saved(job, failure, summary, samples)

    def _search(self, job: Job, details: SearchDetails, workers: list[Worker], evaluate: Evaluator) -> Failure | None:
        report, started = job.report, time.monotonic()
        seeds = islice(count(self.first_seed), self.seeds)
        search = FirstFailure(seeds, generate, evaluate, started + (self.seconds or math.inf))

        def pace() -> str:
            details.iterations, details.seconds = search.iterations, round(time.monotonic() - started, 3)
            if search.left_unjudged:  # A checker may turn out to need expected outputs.
                report.note(_NOT_COMPARED, _WRITE_BRUTE)
            return f"{search.tried()} in {details.seconds:.1f} s"

        def show() -> None:
            """A doubt may pass as more inputs are tried, so the report does not keep it."""
            status, notes = f"{pace()}{', answers not compared' if search.left_unjudged else ''}…", report.notes
            report.notes = [*notes, *filter(None, [search.doubt()])]
            try:
                job.publish(status)
            finally:
                report.notes = notes

        try:
            follow([in_thread(partial(search.work, worker)) for worker in workers], search.is_settled, show)
        except KeyboardInterrupt:
            details.interrupted = True
        finally:
            details.cpu_ms, details.memory_mb, tried = round(search.cpu * 1000), round(search.memory_mb, 1), pace()
        report.note(search.doubt())
        details.compared = _can_judge(job) and not search.left_unjudged and search.iterations > 0
        if search.proved_nothing or not details.compared:
            found = "too little was tested; no failure" if details.compared else "answers were not compared; no crash"
        else:
            report.verdict, found = "AC", "no failure"
        report.summary = f"{found} among {tried}; {at_most(details.cpu_ms, details.memory_mb)}"
        return search.failure


def _can_judge(job: Job) -> bool:
    return "brute" in job.helpers or "interactor" in job.helpers or job.has_checker


def _conclude(job: Job, failure: Failure, summary: str) -> list[Input]:
    report = job.report
    report.verdict, report.summary, report.cases = failure.result.verdict, summary, [failure.result]
    return [failure.given._replace(name=failure.result.name)]


def _without_failure(job: Job, samples: SampleCheck) -> list[Input]:
    """Generated inputs that pass count for nothing while one of the programs fails a sample."""
    if samples.failure:
        return _conclude(
            job, samples.failure, f"the solution fails {samples.failure.given.name}, but no generated input"
        )
    if samples.brute_misses:
        job.report.fail(f"the brute force is wrong on {samples.brute_misses}, so its answers prove nothing")
    return []


def _shrink(details: SearchDetails, smaller: SmallerSearch, fresh: Worker, evaluate: Evaluator) -> tuple[Failure, str]:
    """The smallest failure that fresh processes confirm, and a summary of how it was found."""
    job, first, deadline = fresh.job, smaller.best, time.monotonic() + SHRINK_SECONDS + PROGRESS_SECONDS

    def show() -> None:
        job.report.cases = [(best := smaller.best).result]
        job.publish(
            f"seed {first.given.seed} fails; looking for a smaller input than {_tokens(best)}…", Stage.SHRINKING
        )

    try:
        show()
        follow([in_thread(smaller.work)], lambda: time.monotonic() > deadline, show)
    except (KeyboardInterrupt, SystemExit):  # What was found is still saved.
        details.interrupted = True
    best, confirmed = smaller.best, None
    if best is not first:
        with suppress(BrokenHelperError):
            confirmed = failure_of(job, evaluate(fresh, best.given._replace(expected=None)))
    failure = confirmed if confirmed and confirmed.result.verdict == first.result.verdict else first
    if failure is not first and best.is_shrunk:
        size = len(first.given.data.split())
        return failure, f"seed {first.given.seed} fails; shrunk from {size:,} to {_tokens(failure)}"
    return failure, f"seed {failure.given.seed} gives the smallest failing input found"


def _tokens(failure: Failure) -> str:
    number = len(failure.given.data.split())
    return "1 token" if number == 1 else f"{number:,} tokens"


def _saved(job: Job, failure: Failure, summary: str, samples: SampleCheck) -> list[Input]:
    """A saved case is trusted from then on, so one that the brute force may have got wrong is only shown."""
    report, given, is_wrong_answer = job.report, failure.given, failure.result.verdict == "WA"
    if samples.brute_misses and is_wrong_answer:
        report.note("the case was not saved")
        _conclude(job, failure, "the answers differ, but the brute force is wrong on a sample")
        report.verdict = "FAIL"
        return []
    # A crash or a time-out is a failure whatever an unfinished brute force says.
    is_doubtful = samples.brute_misses or not (is_wrong_answer or (given.expected or b"").strip())
    try:
        case = add_new_case(job.solution, given.data, None if is_doubtful else given.expected, "stress")
        failure = failure._replace(result=labelled(failure.result, case))
        summary += f"; saved as {job.solution.shown(case.input_path)}"
    except KyoproError as error:
        report.note(f"the case was not saved: {error}")
    doubt_the_guess(job)
    return _conclude(job, failure, summary)
