"""The one way in which a solution is run: `run(request, listener)`."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import ClassVar, NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.problem.solution import Command, Solution
from kyopro.runs.explaining import explain
from kyopro.runs.job import Job
from kyopro.runs.options import Options
from kyopro.runs.outcome import Input
from kyopro.runs.report import Report, Stage
from kyopro.runs.workers import Worker


class Kind:
    """A kind of run. A subclass holds the user's choices for it, and may be sent to another process."""

    name: ClassVar[str]
    """The `kind` of its reports."""
    uses_generator: ClassVar[bool] = False
    """Whether the run may write a generator and save new cases."""
    is_brisk: ClassVar[bool] = False
    """Whether the run is thousands of tiny ones, for which a quick start matters more than exact figures."""

    def prepare(self, job: Job) -> int:
        """Choose the inputs and helpers, and return the number of workers. With 0 the report is final already."""
        raise NotImplementedError

    def perform(self, job: Job, workers: list[Worker]) -> list[Input]:
        """Fill in the report, once all is built. Return the inputs of its failed cases, named as those are."""
        raise NotImplementedError


class RunRequest(NamedTuple):
    kind: Kind
    source: Path | None
    """The solution. Only a request that has a command in its options may lack one."""
    settings: Settings
    options: Options = Options()


def run(request: RunRequest, listener: Callable[[Report], object], files_read: set[str] | None = None) -> Report:
    """The listener gets a whole report after every step. The last one is also returned.

    `files_read` gains the paths on which the builds depended. Raises KyoproError where no run can be made.
    """
    source, settings, kind = request.source, request.settings, request.kind
    if source and not os.path.isfile(source):
        raise KyoproError("no such file", source)
    solution = Solution(source, settings) if source else Command(settings)
    with Job(solution, request.options, Report(kind=kind.name), listener) as job:
        job.programs.builder.links_statically = kind.is_brisk
        try:
            _run_job(job, kind)
        finally:
            if files_read is not None:
                files_read.update(job.programs.builder.inputs)
        report = job.publish(stage=Stage.DONE)
    if not report.was_interrupted:
        job.programs.builder.precompile_in_background()
    return report


def _run_job(job: Job, kind: Kind) -> None:
    job.read_problem()
    if not (count := kind.prepare(job)):
        return
    job.publish("compiling…")
    workers = [Worker(job, measure_memory=not kind.is_brisk) for _ in range(count)]
    if not job.programs.build(job.helpers, [worker.runner for worker in workers], job.report):
        if job.report.verdict == "CE":
            # The editing code is slow to import, and a run that compiles has no use for it.
            from kyopro.runs.unexpanded import name_unexpanded_shorthand

            name_unexpanded_shorthand(job.report, job.solution)
        return
    job.publish("running…", Stage.RUNNING)
    failed = kind.perform(job, workers)
    if failed and not job.report.was_interrupted:
        explain(job, failed)
