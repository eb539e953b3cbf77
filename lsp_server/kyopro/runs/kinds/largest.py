"""`kyopro stress --max`: is the solution fast, small and free of overflow at the largest bounds?"""

from __future__ import annotations

import re
import time
from dataclasses import dataclass, field, replace
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.runs.evaluators.brute import by_brute_force
from kyopro.runs.evaluators.choosing import Evaluator
from kyopro.runs.evaluators.interactor import by_interactor
from kyopro.runs.explaining import debug_worker
from kyopro.runs.guesses import Generator
from kyopro.runs.inputs.largest import LargestInputs
from kyopro.runs.job import Job
from kyopro.runs.machine import Kind
from kyopro.runs.outcome import Input, Outcome
from kyopro.runs.report import SearchDetails, Shape
from kyopro.runs.results import Failure, failure_of, result_of
from kyopro.runs.stress_helpers import blame, choose_helpers
from kyopro.runs.workers import BrokenHelperError, Worker

# A sum overflows on the first two of these shapes, and a difference on the last.
_SHAPES_TO_CHECK = ("largest values", "smallest values", "random")
_SLOWDOWN_UNDER_CHECKS = 4
_LARGE_NEGATIVE = re.compile(rb"-(?<!\S-)[1-9]\d{5,}(?!\S)")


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
                doubt = doubt or _negative_answer(job, outcome)
                made.append(given._replace(path=""))
        except BrokenHelperError as error:
            blame(job, self._chosen, error)
            return []
        details.shapes, details.bounds = tuple(shapes), inputs.bounds
        _word_times(job, details, shapes)
        _word_bounds(job, self._chosen, inputs)
        found = failure or _checked(job, evaluate, made)
        if found:
            _word_failure(job, details, self._chosen, found)
        elif doubt:
            report.summary = f"{doubt}; {report.summary}"
            report.note("no input or sample is negative; a debug build cannot see a large value being stored in an int")
        report.note("answers were not compared")
        return [failure.given] if failure else []


def _negative_answer(job: Job, outcome: Outcome) -> str:
    """A doubt on an answer that may have wrapped round. Narrowing an integer is legal, so no sanitizer reports it."""
    found = b"-" not in outcome.given.data and _LARGE_NEGATIVE.search(outcome.output)
    if not found or any(re.search(r"-(?!1\b)\d", answer) for answer in job.solution.sample_texts[1]):
        return ""
    return f"it prints {found[0][:20].decode()} on {outcome.given.name}, which looks like an overflow"


def _checked(job: Job, evaluate: Evaluator, inputs: list[Input]) -> Failure | None:
    """The first fault that a debug build finds in the inputs with the largest values. A plain build hides overflow."""
    report, source = job.report, job.programs.solution.source
    if job.options.debug or not source or not job.programs.builder.has_debug_build(source):
        return None
    named = [given for name in _SHAPES_TO_CHECK for given in inputs if given.name == name]
    job.publish(f"{report.summary}; checking for overflow…")
    try:
        worker = debug_worker(job, adds_notes=True).variant(seconds=_SLOWDOWN_UNDER_CHECKS * max(job.limits.seconds, 1))
        # Where the generator names no shapes, the longest input has the most digits.
        for given in named or [max(inputs, key=lambda it: len(it.data))]:
            outcome = evaluate(worker, given)
            result = result_of(job, outcome)
            if result.finding:
                return Failure(given, replace(result, verdict="RE", message="the debug build found a fault"))
            if not outcome.run.succeeded:
                report.note(f"the overflow checks did not finish on {given.name}: {outcome.message}")
                return None
    except (KyoproError, KeyboardInterrupt):  # The times still hold.
        report.note("the overflow checks were not run")
        return None
    report.note("a debug build found no fault on the largest values")
    return None


def _word_times(job: Job, details: SearchDetails, shapes: list[Shape]) -> None:
    report, limits = job.report, job.limits
    slowest, hungriest = max(shapes, key=lambda it: it.cpu_ms), max(shapes, key=lambda it: it.memory_mb)
    details.cpu_ms, details.memory_mb = slowest.cpu_ms, hungriest.memory_mb
    took = "stopped at the limit" if slowest.verdict == "TLE" else slowest.cpu_ms
    report.summary = (
        f"slowest {took} of {limits.seconds * 1000:.0f} ms ({slowest.name}), "
        f"peak {hungriest.memory_mb:.1f} of {limits.memory_mb:g} MB ({hungriest.name})"
    )
    report.notes += [f"{it.name}: {it.verdict}, {it.cpu_ms} ms, {it.memory_mb:.1f} MB" for it in shapes]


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
