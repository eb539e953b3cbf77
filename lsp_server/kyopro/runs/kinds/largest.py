"""`kyopro stress --max`: is the solution fast and small enough on inputs at the largest bounds?"""

from __future__ import annotations

import time
from dataclasses import dataclass
from pathlib import Path

from kyopro.runs.evaluators.brute import by_brute_force
from kyopro.runs.evaluators.interactor import by_interactor
from kyopro.runs.inputs.largest import LargestInputs
from kyopro.runs.job import Job
from kyopro.runs.machine import Kind
from kyopro.runs.outcome import Input
from kyopro.runs.report import SearchDetails, Shape
from kyopro.runs.results import failure_of
from kyopro.runs.stress_helpers import blame, choose_helpers
from kyopro.runs.workers import BrokenHelperError, Worker


@dataclass
class Largest(Kind):
    name = "stress"
    uses_generator = True
    generator: Path | None = None

    def prepare(self, job: Job) -> int:
        """The inputs run one at a time, so that none slows another."""
        job.report.details = SearchDetails()
        if "interactor" not in job.helpers:  # A checker would have no expected output to go by.
            job.helpers.pop("checker", None)
        return 1 if choose_helpers(job, self.generator, None, needs_brute=False) else 0

    def perform(self, job: Job, workers: list[Worker]) -> list[Input]:
        report, inputs, started = job.report, LargestInputs(workers[0]), time.monotonic()
        details = report.details = SearchDetails()
        evaluate = by_interactor if "interactor" in job.helpers else Worker.run_solution
        shapes: list[Shape] = []
        failed: list[Input] = []
        try:
            for given in inputs:
                job.publish(f"running {given.name}, {given.seed} of {inputs.count}…")
                outcome = by_brute_force(evaluate, workers[0], given)
                cpu_ms, memory_mb = round(outcome.run.cpu * 1000), round(outcome.run.memory_mb, 1)
                shapes.append(Shape(given.name, given.seed, outcome.verdict, cpu_ms, memory_mb))
                details.iterations, details.seconds = len(shapes), round(time.monotonic() - started, 3)
                if not failed and (failure := failure_of(job, outcome)):
                    report.verdict, report.cases, details.seed = outcome.verdict, [failure.result], given.seed
                    failed.append(failure.given)
        except BrokenHelperError as error:
            blame(job, error)
            return []
        details.shapes, details.bounds = tuple(shapes), inputs.bounds
        _word(job, details, shapes, inputs.most_bytes)
        return failed


def _word(job: Job, details: SearchDetails, shapes: list[Shape], most_bytes: int) -> None:
    report, limits, generator = job.report, job.limits, job.solution.shown(job.helpers["gen"])
    slowest, hungriest = max(shapes, key=lambda it: it.cpu_ms), max(shapes, key=lambda it: it.memory_mb)
    details.cpu_ms, details.memory_mb = slowest.cpu_ms, hungriest.memory_mb
    took = "stopped at the limit" if slowest.verdict == "TLE" else slowest.cpu_ms
    report.summary = (
        f"slowest {took} of {limits.seconds * 1000:.0f} ms ({slowest.name}), "
        f"peak {hungriest.memory_mb:.1f} of {limits.memory_mb:g} MB ({hungriest.name})"
    )
    report.notes += [f"{it.name}: {it.verdict}, {it.cpu_ms} ms, {it.memory_mb:.1f} MB" for it in shapes]
    if details.bounds:
        report.note(f"assumed bounds: {details.bounds}; set the statement's in {generator}")
    else:
        report.note(f"the largest input had {most_bytes:,} bytes; {generator} must heed its second argument, max")
    if details.seed:
        report.summary = f"fails on {shapes[details.seed - 1].name}; {report.summary}"
        if generator.endswith(".py"):
            again = f"`python {generator} {details.seed} max` prints it"
        else:
            again = f"{generator} prints it when it is run with the arguments `{details.seed} max`"
        report.note(f"the input is too large to save as a case; {again}")
    report.note("answers were not compared")
