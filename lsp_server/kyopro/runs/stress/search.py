"""A stress test from start to end: choosing the helpers, searching for a failure, shrinking it and saving it."""

from __future__ import annotations

import math
import os
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, Future, wait
from contextlib import suppress
from functools import partial
from itertools import count, islice
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.problem.case_edits import add_new_case
from kyopro.process.runner import Runner, usable_cores
from kyopro.runs.explaining import explain
from kyopro.runs.plan import Plan
from kyopro.runs.reports import Action, Event, Progress, Report, Start, StressReport
from kyopro.runs.results import labelled
from kyopro.runs.stress.helper_checks import (
    blame,
    choose_helpers,
    doubt_the_guess,
    has_bare_brute,
    silent_helper,
    unfinished,
    verdict_on_missed_sample,
)
from kyopro.runs.stress.seeds import SeedSearch
from kyopro.runs.stress.smaller import SHRINK_SECONDS, SmallerSearch
from kyopro.runs.stress.trials import BrokenHelperError, Failure, Trials
from kyopro.runs.wording import at_most
from kyopro.runs.workers import closing_runners, in_thread

_PROGRESS_SECONDS = 0.2
_NOT_COMPARED = "answers are not compared, as there is no brute force: only crashes and limits count"


class Search(NamedTuple):
    generator: Path | None = None
    brute: Path | None = None
    seeds: int | None = None
    """How many to try; by default, until one fails."""
    first_seed: int = 1
    seconds: float | None = None
    jobs: int | None = None


def stress_solution(plan: Plan, search: Search, tell: Callable[[Event], None]) -> Report:
    """Ctrl-C ends the search early."""
    choose_helpers(plan, search.generator, search.brute)
    report = StressReport(kind="stress", verdict="RAN", summary="", seconds=0, iterations=0, helpers=plan.helper_paths)
    if has_bare_brute(plan):
        return unfinished(plan, "brute", "has no answer of its own yet", report)
    report.compared = len(plan.helpers) > 1 or bool(plan.request.judge_command)
    if not report.compared:
        _ask_for_brute(plan, report)
    tell(Event(Start(None, "\n".join(plan.notes), report.helpers), "compiling…"))
    with closing_runners() as runners:
        runners.extend(Runner(measure_memory=False) for _ in range(search.jobs or usable_cores()))
        if failed_build := plan.build("stress", runners):
            return failed_build
        report.compile = plan.compiler_output
        tell(Event(plan.compiler_output, "searching…"))
        try:
            first = _search(plan, search, report, runners, tell)
        except BrokenHelperError as error:
            return blame(plan, error, report)
        report.note = "\n".join(plan.notes)
        if not first:
            return report
        # The other workers may still be busy.
        runners += [Runner(), Runner()]
        quick, fresh = Trials(plan, runners[-2], runners, forks=True), Trials(plan, runners[-1], runners, forks=False)
        if silent := silent_helper(first, quick):
            return unfinished(plan, silent, "prints nothing", report)
        failure = _shrink(SmallerSearch(first, count(first.seed + 1), quick), fresh, report, tell)
        _conclude(failure, fresh, report)
        if not report.interrupted:
            explain(plan, report, lambda _: failure.given, fresh.runner, tell)
    return report


def _ask_for_brute(plan: Plan, report: StressReport) -> None:
    report.compared = False
    plan.notes.append(_NOT_COMPARED)
    report.actions.append(Action("Write a brute force", "kyopro.new", ["brute"]))


def _follow(tasks: Sequence[Future[None]], is_over: Callable[[], bool], show: Callable[[], None]) -> None:
    shown_at = time.monotonic()
    while not is_over():
        done, running = wait(tasks, _PROGRESS_SECONDS / 8, FIRST_EXCEPTION)
        for task in done:
            task.result()
        if not running or time.monotonic() > shown_at + _PROGRESS_SECONDS:
            shown_at = time.monotonic()
            show()
        if not running:
            return


def _search(
    plan: Plan, search: Search, report: StressReport, runners: list[Runner], tell: Callable[[Event], None]
) -> Failure | None:
    started = time.monotonic()
    seeds = SeedSearch(islice(count(search.first_seed), search.seeds), started + (search.seconds or math.inf))

    def pace() -> str:
        report.iterations, report.seconds = seeds.iterations, round(time.monotonic() - started, 3)
        return f"{seeds.iterations:,} inputs in {report.seconds:.1f} s"

    def show() -> None:
        if report.compared and seeds.left_unjudged:  # The checker needs expected outputs.
            _ask_for_brute(plan, report)
        status = f"{pace()}{'' if report.compared else ', answers not compared'}…"
        tell(Event(Progress(seeds.iterations, report.seconds, "\n".join([*plan.notes, seeds.doubt()]).strip()), status))

    workers = [[Trials(plan, runner, runners, forks) for forks in (True, False)] for runner in runners]
    try:
        _follow([in_thread(partial(seeds.work, *trials)) for trials in workers], seeds.is_settled, show)
    except KeyboardInterrupt:
        report.interrupted = True
    finally:
        report.cpu_ms, report.memory_mb, tried = round(seeds.cpu * 1000), round(seeds.memory_mb, 1), pace()
    plan.notes += filter(None, [seeds.doubt()])
    proved_nothing = not seeds.failure and (seeds.printed_nothing or seeds.left_unjudged)
    report.compared = report.compared and seeds.iterations > 0 and not proved_nothing
    report.verdict = "AC" if report.compared else "RAN"
    found = f"no failure among {tried}" if report.compared else f"answers were not compared; no crash among {tried}"
    report.summary = f"{found}; {at_most(report.cpu_ms, report.memory_mb)}"
    return seeds.failure


def _shrink(smaller: SmallerSearch, fresh: Trials, report: StressReport, tell: Callable[[Event], None]) -> Failure:
    first, deadline = smaller.best, time.monotonic() + SHRINK_SECONDS + _PROGRESS_SECONDS

    def show() -> None:
        best = smaller.best
        now = Progress(report.iterations or 0, report.seconds, report.note or "", shrinking=True, case=best.result)
        tell(Event(now, f"seed {first.seed} fails; looking for a smaller input than {_tokens(best)}…"))

    try:
        show()
        _follow([in_thread(smaller.work)], lambda: time.monotonic() > deadline, show)
    except (KeyboardInterrupt, SystemExit):  # What was found is still saved.
        report.interrupted = True
    best, confirmed = smaller.best, None
    with suppress(BrokenHelperError):
        confirmed = fresh.failure_on(best.seed, best.given) if best is not first else None
    failure = confirmed if confirmed and confirmed.result.verdict == first.result.verdict else first
    report.summary = f"seed {failure.seed} gives the smallest failing input found"
    if failure is not first and best.is_shrunk:
        report.summary = f"seed {first.seed} fails; shrunk from {len(first.given.split()):,} to {_tokens(failure)}"
    return failure


def _tokens(failure: Failure) -> str:
    number = len(failure.given.split())
    return f"{number:,} token{'s' * (number != 1)}"


def _conclude(failure: Failure, fresh: Trials, report: StressReport) -> None:
    """A saved case is trusted from then on, so one that the brute force may have got wrong is only shown."""
    plan, source = fresh.plan, fresh.plan.request.source
    assert source
    report.verdict, report.seed, report.cases = failure.result.verdict, failure.seed, [failure.result]
    try:
        on_sample = verdict_on_missed_sample(fresh)
        if on_sample:
            plan.notes.append("the brute force fails a sample: mend it, or name a checker if several answers are right")
        if on_sample == "AC" and report.verdict == "WA":
            report.verdict = "FAIL"
            report.summary = "the answers differ, but the brute force is wrong on a sample that the solution gets right"
        if on_sample and failure.result.verdict == "WA":
            plan.notes.append("the case was not saved")
        else:
            # A crash or a time-out is a failure whatever an unfinished brute force says.
            is_doubtful = on_sample or (report.verdict != "WA" and not (failure.expected or b"").strip())
            case = add_new_case(source, failure.given, None if is_doubtful else failure.expected, "stress")
            report.cases = [labelled(failure.result, case)]
            report.summary += f"; saved as {os.path.relpath(case.input_path, source.parent)}"
    except KyoproError as error:
        plan.notes.append(f"the case was not saved: {error}")
    doubt_the_guess(plan, report)
    report.note = "\n".join(plan.notes)
