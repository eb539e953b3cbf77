"""`kyopro stress`: search the generator's inputs for a failure, shrink it and save it."""

from __future__ import annotations

import math
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.formats.constraints import Fact, Rule
from kyopro.formats.rule_notation import rule_text
from kyopro.formats.widths import wide_names
from kyopro.problem.case_edits import add_new_case
from kyopro.problem.unconfirmed import hold_input
from kyopro.problem.validity import why_invalid
from kyopro.process.runner import usable_cores
from kyopro.runs.aggregates.first_failure import FirstFailure, Round
from kyopro.runs.evaluators.brute import by_brute_force
from kyopro.runs.evaluators.choosing import ONE_ANSWER, Evaluator, evaluator_for
from kyopro.runs.guesses import Generator, condition_for
from kyopro.runs.job import Job
from kyopro.runs.large_values import cause_of, find_overflow
from kyopro.runs.machine import Kind
from kyopro.runs.outcome import Input
from kyopro.runs.report import Action, SearchDetails, Stage, Step
from kyopro.runs.results import Failure, failure_of, labelled
from kyopro.runs.rounds import Rounds
from kyopro.runs.shrinking.smaller import SHRINK_SECONDS, SmallerSearch
from kyopro.runs.stress_helpers import (
    SampleCheck,
    blame,
    check_samples,
    choose_helpers,
    silent_helper,
    unfinished,
)
from kyopro.runs.threads import PROGRESS_SECONDS, follow, in_thread
from kyopro.runs.wording import at_most
from kyopro.runs.workers import BrokenHelperError, Worker

_NOT_COMPARED = "answers are not compared, as there is no brute force: only crashes and limits count"
# A fault that small values show is easier to mend, so they come first.
_BEFORE_LARGE = Round(seeds=512, seconds=1.5)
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
    _chosen: Generator = field(default=Generator(), init=False)

    def prepare(self, job: Job) -> int:
        job.report.details = SearchDetails()
        if not (chosen := choose_helpers(job, self.generator, self.brute)):
            return 0
        self._chosen = chosen
        if job.lacks_checker:
            job.report.note(ONE_ANSWER, Action("Write a checker", Step.NEW_HELPER, ("checker",)))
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
        search, generator = FirstFailure(self.first_seed, workers, evaluate), self._chosen
        rounds = Rounds(generator.constraints, workers[0], search)
        if overflow := self._search(job, details, search, rounds):
            summary = f"small values pass, but on large ones {cause_of(overflow)}"
            return _saved(job, details, generator, overflow, summary, samples)
        if not (first := search.failure):
            if search.broken:
                blame(job, generator, search.broken)
                return []
            job.report.assumptions += generator.assumptions(job, rounds.lifted)
            return _without_failure(job, samples)
        # The other workers may still be busy.
        forking, fresh = Worker(job).variant(forks=True), Worker(job)
        if silent := silent_helper(first, forking):
            details.compared = False
            unfinished(job, silent, "prints nothing")
            return []
        if search.fails_only_together:
            failure, summary = first, "tests that pass alone fail together, so something is not reset between tests"
        else:
            failure, summary = _shrink(details, SmallerSearch(first, forking, evaluate, generator), fresh, evaluate)
        details.seed = failure.given.seed
        return _saved(job, details, generator, failure, summary, samples)

    def _search(self, job: Job, details: SearchDetails, search: FirstFailure, rounds: Rounds) -> Failure | None:
        """The result is an overflow on large values. Any other failure is the search's own."""
        report, tally, started = job.report, search.tally, time.monotonic()

        def pace() -> str:
            details.iterations, details.tests = tally.iterations, tally.tests or None
            details.seconds = round(time.monotonic() - started, 3)
            if tally.left_unjudged:  # A checker may turn out to need expected outputs.
                report.note(_NOT_COMPARED, _WRITE_BRUTE)
            return f"{tally.tried()} in {details.seconds:.1f} s"

        def show() -> None:
            """A doubt or an assumption may pass as more inputs are tried, so the report does not keep it."""
            status = f"{pace()}{', answers not compared' if tally.left_unjudged else ''}…"
            notes, assumptions = report.notes, report.assumptions
            report.notes = [*notes, *filter(None, ["" if search.failure else tally.doubt()])]
            report.assumptions = [*assumptions, *self._chosen.assumptions(job, rounds.lifted)]
            try:
                job.publish(status)
            finally:
                report.notes, report.assumptions = notes, assumptions

        def goes_on_after(seeds: float, seconds: float) -> bool:
            """The limits count from the start of the search."""
            for round_ in rounds.plan(
                seeds - (search.next_seed - self.first_seed), started + seconds - time.monotonic()
            ):
                follow(search.start(round_), search.is_settled, show)
            return not (search.failure or search.broken)

        seeds, seconds = self.seeds or math.inf, self.seconds or math.inf
        try:
            if not self._can_try_large_values(job):
                goes_on_after(seeds, seconds)
            elif goes_on_after(min(seeds, _BEFORE_LARGE.seeds), min(seconds, _BEFORE_LARGE.seconds)):
                if overflow := find_overflow(job, partial(by_brute_force, evaluator_for(job))):
                    details.compared = True
                    return overflow
                goes_on_after(seeds, seconds)
        except KeyboardInterrupt:
            details.interrupted = True
        finally:
            details.cpu_ms, details.memory_mb, tried = round(tally.cpu * 1000), round(tally.memory_mb, 1), pace()
        details.compared = _can_judge(job) and not tally.left_unjudged and tally.iterations > 0
        if search.failure or search.broken:
            return None
        report.note(tally.doubt())
        if rounds.lifted:
            report.note(f"also tried without these guesses: {'; '.join(rule_text(it.value) for it in rounds.lifted)}")
        if tally.proved_nothing or not details.compared:
            found = "too little was tested; no failure" if details.compared else "answers were not compared; no crash"
        else:
            report.verdict, found = "AC", "no failure"
        report.summary = f"{found} among {tried}; {at_most(details.cpu_ms, details.memory_mb)}"
        return None

    def _can_try_large_values(self, job: Job) -> bool:
        """Only a generator that kyopro wrote from known bounds makes such inputs."""
        constraints, is_guess, unkept = self._chosen
        if not constraints or is_guess or unkept or job.has_checker or job.is_interactive:
            return False
        return "brute" in job.helpers and bool(wide_names(constraints))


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


def _saved(
    job: Job, details: SearchDetails, generator: Generator, failure: Failure, summary: str, samples: SampleCheck
) -> list[Input]:
    """A saved case is trusted from then on, so an input or an answer that is in doubt is not saved."""
    report, given, is_wrong_answer = job.report, failure.given, failure.result.verdict == "WA"
    if samples.brute_misses and is_wrong_answer:
        report.note("the case was not saved")
        _conclude(job, failure, "the answers differ, but the brute force is wrong on a sample")
        report.verdict = "FAIL"
        return []
    lifted = [rule for rule in generator.broken_by(given.data) if rule.source.is_guess]
    report.assumptions += generator.assumptions(job, lifted)
    if lifted:
        summary = f"{'wrong' if is_wrong_answer else 'fails'} {condition_for(lifted)}; {summary}"
    invalid = "" if job.is_interactive else why_invalid(job.solution, given.data)
    failure = failure._replace(result=replace(failure.result, invalid=invalid))
    details.doubtful = bool(invalid or generator.is_guess or (is_wrong_answer and job.lacks_checker))
    # A crash or a time-out is a failure whatever an unfinished brute force says.
    has_answer = not samples.brute_misses and (is_wrong_answer or (given.expected or b"").strip())
    expected = given.expected if has_answer else None
    try:
        if details.doubtful:
            hold_input(job.solution, given.data, expected)
            _ask_to_keep(job, generator, invalid, lifted)
        else:
            case = add_new_case(job.solution, given.data, expected, "stress")
            failure = failure._replace(result=labelled(failure.result, case))
            summary += f"; saved as {job.solution.shown(case.input_path)}"
    except KyoproError as error:
        report.note(f"the case was not saved: {error}")
    return _conclude(job, failure, summary)


def _ask_to_keep(job: Job, generator: Generator, invalid: str, lifted: list[Fact[Rule]]) -> None:
    report, keep = job.report, Action("Save this input as a case", Step.KEEP_INPUT)
    file, correct = generator.way_to_correct(job)
    if invalid:
        report.note(f"the input was not saved, as it breaks a constraint: correct {file}", keep, correct)
    elif generator.is_guess:
        report.note(f"the input was not saved, as it may be invalid: check it, and correct {file} if so", keep, correct)
    else:
        report.note("the input was not saved, as both answers may be right", keep)
    for rule in (rule_text(guess.value) for guess in lifted):
        report.actions.append(Action(f"Confirm that {rule} holds", Step.CONFIRM_GUESS, (rule,)))
