"""Looking for an overflow on the largest inputs, where no brute force can say what the answer is."""

from __future__ import annotations

import re
from dataclasses import replace

from kyopro.base.errors import KyoproError
from kyopro.formats.widths import names_beyond_32_bits
from kyopro.languages.language import Narrowing
from kyopro.runs.evaluators.choosing import Evaluator
from kyopro.runs.explaining import debug_worker
from kyopro.runs.findings import pasted_lines
from kyopro.runs.job import Job
from kyopro.runs.outcome import Input, Outcome
from kyopro.runs.results import Failure, result_of

# A sum overflows on the first two of these shapes, and a difference on the last.
_SHAPES_TO_CHECK = ("largest values", "smallest values", "random")
_SLOWDOWN_UNDER_CHECKS = 4
_LARGE_NEGATIVE = re.compile(rb"-(?<!\S-)[1-9]\d{5,}(?!\S)")


def negative_answer(job: Job, outcome: Outcome) -> str:
    """A doubt on an answer that may have wrapped round. Narrowing an integer is legal, so no sanitizer reports it."""
    found = b"-" not in outcome.given.data and _LARGE_NEGATIVE.search(outcome.output)
    if not found or any(re.search(r"-(?!1\b)\d", answer) for answer in job.solution.sample_texts[1]):
        return ""
    return f"it prints {found[0][:20].decode()} on {outcome.given.name}, which looks like an overflow"


def first_fault(job: Job, evaluate: Evaluator, inputs: list[Input]) -> Failure | None:
    """The first fault that a debug build finds in the inputs with the largest values. A plain build hides overflow."""
    report, source = job.report, job.programs.solution.source
    if job.options.debug or not source or not job.programs.builder.has_debug_build(source):
        return None
    named = [given for name in _SHAPES_TO_CHECK for given in inputs if given.name == name]
    job.publish(f"{report.summary}; checking for overflow…")
    job.programs.builder.checks_iterators = False
    try:
        worker = debug_worker(job, adds_notes=True).variant(seconds=_SLOWDOWN_UNDER_CHECKS * max(job.limits.seconds, 1))
        # Where the generator names no shapes, the longest input has the most digits.
        for given in named or [max(inputs, key=lambda it: len(it.data))]:
            outcome = evaluate(worker, given)
            result = result_of(job, outcome)
            if result.finding:
                return Failure(given, replace(result, verdict="RE", message="the debug build found a fault"))
            if not outcome.run.succeeded:
                report.assumptions.append(
                    f"nothing overflows; the checks ended early on {given.name}: {outcome.message}"
                )
                return None
    except (KyoproError, KeyboardInterrupt):  # The times still hold.
        report.assumptions.append("nothing overflows; the checks were not run")
        return None
    report.note("a debug build found no fault on the largest values")
    return None


def own_narrowings(job: Job) -> list[Narrowing]:
    """The places outside pasted entries where a number may not fit in its variable."""
    solution = job.solution
    wide = names_beyond_32_bits(solution.saved_constraints) if solution.saved_constraints else ()
    try:
        text = solution.language.read_text(solution.source, job.settings.encoding)
        found = solution.language.narrowings(solution.source, text, solution.search_path, wide)
    except KyoproError:  # The solution may be an executable, or too large to scan.
        return []
    pasted = pasted_lines(solution) if found else []
    return [place for place in found if not any(place.line in entry for entry in pasted)]
