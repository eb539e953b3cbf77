"""`kyopro stress --max`: is the solution fast, small and free of overflow at the largest bounds?"""

from __future__ import annotations

import time
from dataclasses import dataclass, field
from pathlib import Path

from kyopro.runs.evaluators.brute import by_brute_force
from kyopro.runs.evaluators.interactor import by_interactor
from kyopro.runs.guesses import Generator
from kyopro.runs.inputs.largest import LargestInputs
from kyopro.runs.job import Job
from kyopro.runs.machine import Kind
from kyopro.runs.outcome import Input
from kyopro.runs.overflow_checks import first_fault, negative_answer, own_narrowings
from kyopro.runs.report import PASSING, SearchDetails, Shape
from kyopro.runs.results import Failure, failure_of
from kyopro.runs.stress_helpers import blame, choose_helpers
from kyopro.runs.workers import BrokenHelperError, Worker

_MOST_NAMED_LINES = 3


@dataclass
class Largest(Kind):
    name = "stress"
    uses_generator = True
    generator: Path | None = None
    _chosen: Generator = field(default=Generator(), init=False)

    def prepare(self, job: Job) -> int:
        """The inputs run one at a time, so that none slows another."""
        job.report.details = SearchDetails()
        if "interactor" not in job.helpers:  # A checker would have no expected output to go by.
            job.helpers.pop("checker", None)
        if not (chosen := choose_helpers(job, self.generator, None, needs_brute=False)):
            return 0
        self._chosen = chosen
        job.report.assumptions += chosen.assumptions(job)
        return 1

    def perform(self, job: Job, workers: list[Worker]) -> list[Input]:
        report, inputs, started = job.report, LargestInputs(workers[0]), time.monotonic()
        details = report.details = SearchDetails()
        evaluate = by_interactor if "interactor" in job.helpers else Worker.run_solution
        shapes: list[Shape] = []
        made: list[Input] = []
        failure, doubt = None, ""
        try:
            for given in inputs:
                job.publish(f"running {given.name}, {given.seed} of {inputs.count}…")
                outcome = by_brute_force(evaluate, workers[0], given)
                cpu_ms, memory_mb = round(outcome.run.cpu * 1000), round(outcome.run.memory_mb, 1)
                shapes.append(Shape(given.name, given.seed, outcome.verdict, cpu_ms, memory_mb))
                details.iterations, details.seconds = len(shapes), round(time.monotonic() - started, 3)
                failure = failure or failure_of(job, outcome)
                doubt = doubt or negative_answer(job, outcome)
                made.append(given._replace(path=""))
        except BrokenHelperError as error:
            blame(job, self._chosen, error)
            return []
        details.shapes, details.bounds = tuple(shapes), inputs.bounds
        _word_times(job, details, shapes)
        _word_bounds(job, self._chosen, inputs)
        found = failure or first_fault(job, evaluate, made)
        if found:
            _word_failure(job, details, self._chosen, found)
        else:
            _word_doubts(job, doubt)
        report.note("answers were not compared")
        return [failure.given] if failure else []


def _word_doubts(job: Job, negative: str) -> None:
    """A debug build cannot see a large value go into an int, so a run that passes says where that may happen."""
    report, places = job.report, own_narrowings(job)
    reads = (f"line {it.line} reads {it.input_name} into an int, which is too small" for it in places if it.input_name)
    if doubt := next(reads, negative):
        report.summary = f"{doubt}; {report.summary}"
        report.assumptions.append("nothing overflows, in spite of the warning in the summary")
    for line in [it.line for it in places if not it.input_name][:_MOST_NAMED_LINES]:
        report.assumptions.append(f"line {line} stores a long long in an int, and no check can see whether it fits")


def _word_times(job: Job, details: SearchDetails, shapes: list[Shape]) -> None:
    report, limits = job.report, job.limits
    slowest, hungriest = max(shapes, key=lambda it: it.cpu_ms), max(shapes, key=lambda it: it.memory_mb)
    details.cpu_ms, details.memory_mb = slowest.cpu_ms, hungriest.memory_mb
    took = "stopped at the limit" if slowest.verdict == "TLE" else slowest.cpu_ms
    report.summary = (
        f"slowest {took} of {limits.seconds * 1000:.0f} ms ({slowest.name}), "
        f"peak {hungriest.memory_mb:.1f} of {limits.memory_mb:g} MB ({hungriest.name})"
    )
    report.note("; ".join(f"{it.name}: {f'{it.cpu_ms} ms' if it.verdict in PASSING else it.verdict}" for it in shapes))


def _word_bounds(job: Job, generator: Generator, inputs: LargestInputs) -> None:
    file, correct = generator.way_to_correct(job)
    if not inputs.bounds:
        job.report.note(f"the largest input had {inputs.most_bytes:,} bytes; {file} must heed its second argument, max")
    elif generator.is_guess:
        job.report.note(f"assumed bounds: {inputs.bounds}; set the statement's in {file}", correct)
    else:
        job.report.note(f"bounds: {inputs.bounds}")


def _word_failure(job: Job, details: SearchDetails, generator: Generator, failure: Failure) -> None:
    report, file, seed = job.report, job.solution.shown(job.helpers["gen"]), failure.given.seed
    report.verdict, report.cases = failure.result.verdict, [failure.result]
    details.seed, details.doubtful = seed, generator.is_guess or bool(generator.unkept)
    condition = ", if that input is valid" if details.doubtful else ""
    cause = f": {failure.result.finding.message}" if failure.result.finding else ""
    report.summary = f"fails on {failure.given.name}{condition}{cause}; {report.summary}"
    if file.endswith(".py"):
        again = f"`python {file} {seed} max` prints it"
    else:
        again = f"{file} prints it when it is run with the arguments `{seed} max`"
    report.note(f"the input is too large to save as a case; {again}")
