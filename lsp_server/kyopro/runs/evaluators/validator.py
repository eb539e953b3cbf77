"""Judging an output in the way of a Kattis package: by its own output validator, or by the default one."""

import os
import shutil
from itertools import pairwise
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.problem.helpers import HelperKind
from kyopro.process.endings import describe_end
from kyopro.process.runner import Program, Run
from kyopro.runs.answers import ComparisonRule
from kyopro.runs.evaluators.expected import by_expected_output
from kyopro.runs.outcome import Input, Outcome, excerpt
from kyopro.runs.workers import Worker

_RIGHT, _WRONG = 42, 43


def by_validator(worker: Worker, given: Input) -> Outcome:
    outcome = worker.run_solution(given)
    if not outcome.run.succeeded:
        return outcome
    validator = validator_call(worker, "checker", outcome.given)
    ended = worker.runner.run(validator, worker.job.helper_limits, outcome.run.stdout, "checker")
    return validator_ruling(worker, "checker", ended, outcome)


def _feedback_folder(worker: Worker) -> Path:
    return worker.runner.folder / "feedback"


def validator_call(worker: Worker, kind: HelperKind, given: Input) -> Program:
    """The validator with its arguments, and with an empty folder for what it has to say."""
    feedback = _feedback_folder(worker)
    shutil.rmtree(feedback, ignore_errors=True)
    feedback.mkdir()
    files = given.path, worker.file_with("expected", given.expected or b""), f"{feedback}{os.sep}"
    flags = given.case.validator_flags if given.case else ()
    return worker.job.programs.helpers[kind].with_arguments(*files, *flags)._replace(success_status=_RIGHT)


def validator_ruling(worker: Worker, kind: HelperKind, ended: Run, judged: Outcome) -> Outcome:
    """What the exit of an output validator says of the solution."""
    outcome, feedback = Outcome(judged.given, judged.run, "AC"), _feedback_folder(worker)
    messages = (feedback / "judgemessage.txt", feedback / "teammessage.txt", Path(ended.stderr))
    said = "".join(excerpt(str(path)) for path in messages if path.is_file()).strip()
    if ended.exceeded or ended.status not in (_RIGHT, _WRONG):
        outcome.blamed = kind
        end = describe_end(ended, worker.job.helper_limits) if ended.status else "it exited with 0, not with 42 or 43"
        return outcome.ruled("FAIL", f"the output validator broke: {end}\n{said}".strip())
    if ended.status == _WRONG:
        return outcome.ruled("WA", f"the validator says: {said}" if said else "the validator refused the output")
    share, points = (_number_in(feedback / name) for name in ("score_multiplier.txt", "score.txt"))
    full = judged.given.case.full_points if judged.given.case else None
    if share is not None:
        points, full = share, 1
    return outcome if points is None else outcome.scored(points, full, said)


def _number_in(path: Path) -> float | None:
    try:
        return float(path.read_bytes())
    except (OSError, ValueError):
        return None


def by_default_validator(worker: Worker, given: Input) -> Outcome:
    """The user's own `-e`, `--exact` and `--ignore-case` count on top of the package's flags."""
    flags, options = given.case.validator_flags if given.case else (), worker.job.options
    try:
        errors = {name: float(value) for name, value in pairwise(flags) if name.endswith("_tolerance")}
    except ValueError:
        raise KyoproError(f"a tolerance among the package's validator flags is no number: {' '.join(flags)}") from None
    rule = ComparisonRule(
        options.tolerance,
        exact=options.exact or "space_change_sensitive" in flags,
        ignore_case=options.ignore_case or "case_sensitive" not in flags,
    )
    if errors and options.tolerance is None:
        both = errors.get("float_tolerance", 0)
        absolute, relative = (errors.get(f"float_{kind}_tolerance", both) for kind in ("absolute", "relative"))
        rule = rule._replace(tolerance=absolute, relative_tolerance=relative)
    return by_expected_output(worker, given, rule)
