"""Judging an output with the problem's checker."""

import os
import re

from kyopro.problem.helpers import HelperKind
from kyopro.process.endings import describe_end
from kyopro.process.runner import Run
from kyopro.runs.outcome import Input, Outcome, excerpt
from kyopro.runs.workers import Worker

# These are testlib's failure, and a shell's statuses for a command that it could not run or that a signal ended.
_BROKEN_STATUSES = (3, *range(126, 160))
# testlib's `quitp` exits with 7, and its `_pc(n)` with n, so only what they print tells them apart.
_POINTS = re.compile(r"^points (\d+(?:\.\d+)?)(?!\S)|^partially correct \((\d+)\)", re.MULTILINE)


def by_checker(worker: Worker, given: Input) -> Outcome:
    outcome = worker.run_solution(given)
    return checked(worker, outcome) if outcome.run.succeeded else outcome


def checked(worker: Worker, outcome: Outcome) -> Outcome:
    given = outcome.given

    def ask(answer: bytes, output: str = "") -> Outcome:
        expected = worker.file_with("expected", answer)
        files = given.path, output or expected, expected
        checker = worker.job.programs.helpers["checker"].with_arguments(*files)
        return ruling(worker, "checker", worker.runner.run(checker, worker.job.helper_limits, label="checker"), outcome)

    first = ask(given.expected or b"", outcome.run.stdout)
    if first.points is not None and given.expected is not None:
        # A checker does not say what full points are, but the expected output earns them.
        best = ask(given.expected)
        return first if best.points is None else first.scored(first.points, best.points, "")
    if given.expected is not None or first.verdict in ("AC", "PC"):
        return first
    # If the checker accepts the output as its own expected output, it refused only for lack of that file.
    again = ask(outcome.output, outcome.run.stdout)
    if again.verdict == "AC":
        return outcome.ruled("RAN", note="the checker needs an expected output to judge this")
    if again.verdict == "WA":
        return again
    first.note = "there is no expected output, so the checker got an empty file"
    return first


def ruling(worker: Worker, kind: HelperKind, ended: Run, judged: Outcome) -> Outcome:
    """What the exit of a checker or an interactor says of the solution."""
    outcome = Outcome(judged.given, judged.run, "AC")
    if ended.succeeded and not os.path.getsize(ended.stderr):
        return outcome
    said = "".join(excerpt(path) for path in (ended.stdout, ended.stderr) if os.path.exists(path)).strip()
    found = _POINTS.search(said)
    if found and not ended.exceeded and (ended.status == 7 if found[1] else ended.status >= 0):
        outcome.points = float(found[1] or found[2])
        return outcome.ruled("PC" if outcome.points else "WA", f"the {kind} says: {said}")
    if ended.succeeded:
        return outcome
    # Python exits with 1 on any exception. A failed assertion is how a checker commonly refuses.
    _, traceback, frames = said.rpartition("Traceback (most recent call last)")
    _, assertion, reason = frames.rpartition("\nAssertionError")
    if (
        ended.exceeded
        or (traceback and not assertion)
        or not 0 < ended.status < 256
        or ended.status in _BROKEN_STATUSES
    ):
        outcome.blamed = kind
        return outcome.ruled(
            "FAIL", f"the {kind} broke: {describe_end(ended, worker.job.helper_limits)}\n{said}".strip()
        )
    if traceback and reason:
        said = reason.removeprefix(": ")
    return outcome.ruled("WA", f"the {kind} says: {said}" if said else f"the {kind} refused the output")
