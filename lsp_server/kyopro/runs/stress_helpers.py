"""Choosing a stress test's helpers, and telling when the fault is theirs."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.problem.helpers import ROLES, HelperKind, passed_over
from kyopro.runs.compare import as_integers, compare
from kyopro.runs.evaluators.brute import with_answer
from kyopro.runs.evaluators.choosing import INTERACTOR_ACTIONS, NO_INTERACTOR, Evaluator
from kyopro.runs.inputs.cases import read_case
from kyopro.runs.inputs.generated import generate
from kyopro.runs.job import Job
from kyopro.runs.outcome import Outcome
from kyopro.runs.report import Action, SearchDetails, Step
from kyopro.runs.results import Failure, failure_of
from kyopro.runs.workers import BrokenHelperError, Worker

_SECONDS_ON_A_SAMPLE = 0.3
_SAMPLES_TRIED = 8
_SEEDS_TRIED = 20


def choose_helpers(job: Job, generator: Path | None, brute: Path | None, needs_brute: bool = True) -> bool:
    """A missing generator is written. The result is False, and the report says why, if no run can be made."""
    solution, report = job.solution, job.report
    if job.is_interactive and "interactor" not in job.helpers:
        report.fail(NO_INTERACTOR)
        report.note("a stress test of an interactive problem needs an interactor", *INTERACTOR_ACTIONS)
        return False
    if needs_brute and not job.use_helper("brute", brute):
        report.note(passed_over(solution.source, "brute", job.settings))
    if not job.use_helper("gen", generator):
        from kyopro.problem.new_helpers import new_helper

        report.note(passed_over(solution.source, "gen", job.settings))
        written = new_helper(solution, "gen")
        report.note(f"wrote {solution.shown(written.path)}; {written.remark}")
        if not written.is_ready:
            raise KyoproError("; ".join(report.notes))
        job.use_helper("gen", written.path)
    if _has_bare_brute(job):
        unfinished(job, "brute", "has no answer of its own yet")
        return False
    return True


def _has_bare_brute(job: Job) -> bool:
    solution, brute = job.solution, job.helpers.get("brute")
    if not brute or brute.suffix != solution.source.suffix or brute.parent != solution.home:
        return False
    from kyopro.problem.new_helpers import is_bare_brute

    return is_bare_brute(solution, brute)


def doubt_the_guess(job: Job) -> None:
    """A written generator says in its first line that it is a guess, until the user takes that out."""
    generator = job.helpers["gen"]
    if generator.suffix == ".py" and b"guess" in generator.read_bytes().partition(b"\n")[0]:
        advice = f"if this input is not valid, the generator's guess is wrong: edit {job.solution.shown(generator)}"
        job.report.note(advice, Action("Open the generator", Step.OPEN_HELPER, ("gen",)))


def blame(job: Job, error: BrokenHelperError) -> None:
    report = job.report
    report.fail(str(error))
    report.cases, report.input = [], error.given.data[:2000].decode("utf-8", "replace")
    if isinstance(report.details, SearchDetails):
        report.details.seed = error.given.seed
    if error.kind != "gen":
        doubt_the_guess(job)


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
    if job.is_interactive:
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
