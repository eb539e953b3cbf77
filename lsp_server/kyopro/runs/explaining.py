"""Running failed cases again in a debug build, to find the line at fault."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from kyopro.base.errors import KyoproError
from kyopro.runs.evaluators.interactor import by_interactor
from kyopro.runs.findings import finding_in
from kyopro.runs.job import Job
from kyopro.runs.outcome import Input, excerpt
from kyopro.runs.report import CaseResult, Stage
from kyopro.runs.workers import Worker

_STATUS = "looking for the cause in a debug run…"
_MOST_CASES = 3
_MOST_SECONDS = 10.0
_BYTES_PER_FRAME = 400


def can_explain(job: Job, result: CaseResult) -> bool:
    """Whether a debug run could show more than the run that gave this result."""
    if not job.programs.solution.source or job.options.debug or result.verdict not in ("RE", "WA", "MLE", "TLE"):
        return False
    if job.solution.language.is_always_checked:
        # Every run of this language is checked, so another can only explain a crash or a limit that left no finding.
        return result.verdict != "WA" and not result.finding
    return job.programs.builder.has_debug_build(job.solution.source)


def explain(job: Job, failed: Sequence[Input]) -> None:
    """Add findings to the report. Its verdict is published first, so that nobody waits for them."""
    cases = job.report.cases
    indices = {result.name: index for index, result in enumerate(cases)}
    wanted = [(indices[it.name], it) for it in sorted(failed, key=lambda it: len(it.data))]
    wanted = [it for it in wanted if cases[it[0]].verdict in job.options.explained and can_explain(job, cases[it[0]])]
    # A slow solution is slow again, so only one time-out is tried, and only if there is nothing better.
    wanted = [it for it in wanted if cases[it[0]].verdict != "TLE"][:_MOST_CASES] or wanted[:1]
    if not wanted or not job.settings.explain:
        return
    job.publish(_STATUS, Stage.EXPLAINING)
    # A debug build may fail where a plain one does not, and Ctrl-C here only gives up the search for a cause.
    with suppress(KyoproError, KeyboardInterrupt):
        worker = debug_worker(job)
        for index, given in wanted:
            seconds = job.limits.seconds if cases[index].verdict == "TLE" else _MOST_SECONDS
            evaluate = by_interactor if "interactor" in job.helpers else Worker.run_solution
            run = evaluate(worker.variant(seconds=seconds), given).run
            if finding := finding_in(job.solution, excerpt(run.stderr), run.succeeded, given.name):
                cases[index] = replace(cases[index], finding=finding, line=finding.line or cases[index].line)
                job.publish(_STATUS)


def debug_worker(job: Job, adds_notes: bool = False) -> Worker:
    """A worker that judges the solution's debug build. The build's notes say which checks it lacks."""
    worker = Worker(job)
    built = job.programs.build_solution(worker.runner, debug=True)
    for note in built.notes if adds_notes else ():
        job.report.note(note)
    # Python then raises RecursionError before endless recursion has used up the memory.
    most_frames = min(int(job.limits.memory_mb * (1 << 20)) // _BYTES_PER_FRAME, 1_000_000)
    environment = {**built.program.environment, "KYOPRO_RECURSION_LIMIT": str(most_frames)}
    worker.limits = job.debug_limits
    return worker.variant(built.program._replace(environment=environment))
