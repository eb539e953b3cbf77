"""Choosing a stress test's helpers, and telling when the fault is theirs."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.text.files import read_source
from kyopro.formats.checksums import has_checksum
from kyopro.formats.generator.writing import generator_text, is_guess
from kyopro.problem.helpers import ROLES, HelperKind, passed_over
from kyopro.problem.new_helpers import is_bare_brute, new_helper, renew_generator
from kyopro.runs.compare import as_integers, compare
from kyopro.runs.evaluators.brute import with_answer
from kyopro.runs.evaluators.choosing import INTERACTOR_ACTIONS, NO_INTERACTOR, Evaluator
from kyopro.runs.guesses import Generator
from kyopro.runs.inputs.cases import read_case
from kyopro.runs.inputs.generated import generate
from kyopro.runs.job import Job
from kyopro.runs.outcome import Outcome
from kyopro.runs.report import SearchDetails
from kyopro.runs.results import Failure, failure_of
from kyopro.runs.workers import BrokenHelperError, Worker

_SECONDS_ON_A_SAMPLE = 0.3
_SAMPLES_TRIED = 8
_SEEDS_TRIED = 20


def choose_helpers(job: Job, named: Path | None, brute: Path | None, needs_brute: bool = True) -> Generator | None:
    """`named` is the user's choice of generator. The result is None, and the report says why, if no run can be made."""
    solution, report = job.solution, job.report
    if job.is_interactive and "interactor" not in job.helpers:
        report.fail(NO_INTERACTOR)
        report.note("a stress test of an interactive problem needs an interactor", *INTERACTOR_ACTIONS)
        return None
    if needs_brute and not job.use_helper("brute", brute):
        report.note(passed_over(solution.source, "brute", job.settings))
    generator = _choose_generator(job, named)
    if _has_bare_brute(job):
        unfinished(job, "brute", "has no answer of its own yet")
        return None
    return generator


def _choose_generator(job: Job, named: Path | None) -> Generator:
    """A missing generator is written, and one that nobody edited is made to follow the constraints."""
    solution, report, written = job.solution, job.report, None
    if not (path := job.use_helper("gen", named)):
        report.note(passed_over(solution.source, "gen", job.settings))
        written = new_helper(solution, "gen")
        report.note(f"wrote {solution.shown(written.path)}; {written.remark}")
        path = job.helpers["gen"] = written.path
    elif os.path.realpath(path) == os.path.realpath(solution.home / "gen.py"):
        written = renew_generator(solution)
        if written and not written.is_ready:
            report.note(f"{solution.shown(path)}: {written.remark}")
    if written and not written.is_ready:
        raise KyoproError("; ".join(report.notes))
    if written:
        constraints = solution.constraints
        return Generator(constraints, not constraints.is_certain, generator_text(constraints).unkept)
    text = read_source(path).text if path.suffix == ".py" else ""
    if has_checksum(text) and solution.saved_constraints and _is_older(path, solution.constraints_path):
        advice = "delete it to have it written anew"
        report.note(f"you edited {solution.shown(path)}, so it does not follow the newer constraints; {advice}")
    return Generator(is_guess=is_guess(text))


def _is_older(path: Path, other: Path) -> bool:
    return path.stat().st_mtime_ns < other.stat().st_mtime_ns


def _has_bare_brute(job: Job) -> bool:
    solution, brute = job.solution, job.helpers.get("brute")
    if not brute or brute.suffix != solution.source.suffix or brute.parent != solution.home:
        return False
    return is_bare_brute(solution, brute)


def blame(job: Job, generator: Generator, error: BrokenHelperError) -> None:
    report = job.report
    report.fail(str(error))
    report.cases, report.input = [], error.given.data[:2000].decode("utf-8", "replace")
    if isinstance(report.details, SearchDetails):
        report.details.seed = error.given.seed
    file, action = generator.way_to_correct(job)
    if error.kind != "gen" and generator.is_guess:
        report.note(f"if this input is not valid, a guess is wrong: edit {file}", action)
    elif error.kind == "gen" and generator.constraints:
        report.note(f"the rules of {file} may contradict each other, or leave too few small inputs", action)


def unfinished(job: Job, kind: HelperKind, fault: str) -> None:
    job.report.fail(f"the {ROLES[kind]} {fault}: finish {job.solution.shown(job.helpers[kind])}")


def silent_helper(failure: Failure, worker: Worker) -> HelperKind | None:
    """The helper that caused the failure by printing nothing for any seed, as a skeleton does."""
    if "interactor" in worker.job.helpers:
        return None
    seeds, given = range(1, _SEEDS_TRIED), failure.given
    with suppress(BrokenHelperError):
        if not given.data.strip() and not any(generate(worker, seed).data.strip() for seed in seeds):
            return "gen"
        if failure.result.verdict == "WA" and given.expected is not None and not given.expected.strip():
            answers = (with_answer(worker, generate(worker, seed)).expected or b"" for seed in seeds)
            return None if any(map(bytes.strip, answers)) else "brute"
    return None


class SampleCheck(NamedTuple):
    """How the two programs do on the samples. They can agree with each other and both be wrong."""

    failure: Failure | None = None
    """A sample that the solution fails. One that the brute force fails too is preferred."""
    brute_misses: str = ""
    """The name of a sample on which the brute force is wrong."""

    @property
    def both_are_wrong(self) -> bool:
        return bool(
            self.failure and self.failure.result.verdict == "WA" and self.failure.given.name == self.brute_misses
        )


def check_samples(worker: Worker, evaluate: Evaluator) -> SampleCheck:
    """A sample may be too large for a brute force, so only wrong answers and the solution's crashes count."""
    job, found = worker.job, SampleCheck()
    if job.is_interactive or (job.solution.is_heuristic and not job.has_checker):
        return found
    solver = worker.variant(seconds=_SECONDS_ON_A_SAMPLE)
    brute = solver.variant(job.programs.helpers["brute"]) if "brute" in job.helpers else None
    samples = [read_case(job, case) for case in job.solution.samples[:_SAMPLES_TRIED]]
    for sample in sorted((it for it in samples if (it.expected or b"").strip()), key=lambda it: len(it.data)):
        outcome = evaluate(solver, sample)
        failure = failure_of(job, outcome) if outcome.verdict in ("WA", "RE") else None
        if brute:
            answer = evaluate(brute, sample)
            if answer.verdict == "WA" and not _is_right_as_integers(job, answer):
                return SampleCheck(failure or found.failure, sample.name)
            if answer.verdict == "TLE":  # The later samples are larger still.
                brute = None
        found = SampleCheck(found.failure or failure)
    return found


def _is_right_as_integers(job: Job, answer: Outcome) -> bool:
    """A brute force, unlike a solution, may print 6.0 for 6."""
    return not compare(as_integers(answer.output, job.rule), answer.given.expected or b"", job.rule).difference
