"""`stress --max`: is the solution fast and small enough on inputs at the largest bounds?"""

from __future__ import annotations

import os
import re
import time
from collections.abc import Callable
from pathlib import Path

from kyopro.process.runner import Runner
from kyopro.runs.plan import Plan
from kyopro.runs.reports import Event, Progress, Report, Shape, Start, StressReport
from kyopro.runs.stress.helper_checks import blame, choose_helpers
from kyopro.runs.stress.trials import BrokenHelperError, Trials
from kyopro.runs.verdicts import excerpt
from kyopro.runs.workers import closing_runners

# A generator may say these on stderr.
_SHAPE = re.compile(r"^shape: (.+?) \(\d+ of (\d+)\)", re.MULTILINE)
_BOUNDS = re.compile(r"^bounds: (.+)", re.MULTILINE)
_UNNAMED_SHAPES = 3


def stress_largest(plan: Plan, generator: Path | None, tell: Callable[[Event], None]) -> Report:
    """The inputs run one at a time, so that none slows another."""
    choose_helpers(plan, generator, None, needs_brute=False)
    if "interactor" not in plan.helpers:  # A checker would have no expected output to go by.
        plan.helpers.pop("checker", None)
    report = StressReport(kind="stress", verdict="RAN", summary="", seconds=0, iterations=0, helpers=plan.helper_paths)
    tell(Event(Start(None, "\n".join(plan.notes), report.helpers), "compiling…"))
    with closing_runners() as runners:
        runners.append(Runner())
        if failed_build := plan.build("stress", runners):
            return failed_build
        report.compile = plan.compiler_output
        tell(Event(plan.compiler_output, "making the largest inputs…"))
        try:
            _try_shapes(Trials(plan, runners[0], runners, forks=False), report, tell)
        except BrokenHelperError as error:
            return blame(plan, error, report)
    return report


def _try_shapes(trials: Trials, report: StressReport, tell: Callable[[Event], None]) -> None:
    started, total, largest = time.monotonic(), _UNNAMED_SHAPES, 0
    shapes = report.shapes = []
    while (seed := len(shapes) + 1) <= total:
        generated, given = trials.generate(seed, "max")
        said, largest = excerpt(generated.stderr), max(largest, len(given))
        shape, bounds = _SHAPE.search(said), _BOUNDS.search(said)
        name, total = (shape[1], int(shape[2])) if shape else (f"seed {seed}", total)
        report.bounds = report.bounds or (bounds[1].strip() if bounds else "")
        tell(Event(Progress(seed - 1, round(time.monotonic() - started, 3), ""), f"running {name}, {seed} of {total}…"))
        trial = trials.attempt(seed, generated.stdout)
        run = trial.outcome.run
        shapes.append(Shape(name, seed, trial.outcome.verdict, round(run.cpu * 1000), round(run.memory_mb, 1)))
        if not report.cases and (failure := trials.failure_of(seed, given, trial)):
            failure.result.name = name
            report.verdict, report.seed, report.cases = failure.result.verdict, seed, [failure.result]
    report.iterations, report.seconds = len(shapes), round(time.monotonic() - started, 3)
    _word(trials, report, shapes, largest)


def _word(trials: Trials, report: StressReport, shapes: list[Shape], largest: int) -> None:
    plan, limits, source = trials.plan, trials.rules.limits, trials.plan.request.source
    assert source
    slowest, hungriest = max(shapes, key=lambda it: it.cpu_ms), max(shapes, key=lambda it: it.memory_mb)
    report.cpu_ms, report.memory_mb = slowest.cpu_ms, hungriest.memory_mb
    took = "stopped at the limit" if slowest.verdict == "TLE" else slowest.cpu_ms
    report.summary = (
        f"slowest {took} of {limits.seconds * 1000:.0f} ms ({slowest.name}), "
        f"peak {hungriest.memory_mb:.1f} of {limits.memory_mb:g} MB ({hungriest.name})"
    )
    generator = os.path.relpath(plan.helpers["gen"], source.parent)
    plan.notes += [f"{it.name}: {it.verdict}, {it.cpu_ms} ms, {it.memory_mb:.1f} MB" for it in shapes]
    if report.bounds:
        plan.notes.append(f"assumed bounds: {report.bounds}; set the statement's in {generator}")
    else:
        plan.notes.append(f"the largest input had {largest:,} bytes; {generator} must heed its second argument, max")
    if report.seed:
        report.summary = f"fails on {shapes[report.seed - 1].name}; {report.summary}"
        plan.notes.append(f"the input is too large to save as a case; `{generator} {report.seed} max` prints it")
    report.note = "\n".join([*plan.notes, "answers were not compared"])
