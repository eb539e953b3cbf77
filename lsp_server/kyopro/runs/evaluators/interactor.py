"""Judging a solution by letting it talk to the problem's interactor."""

from kyopro.runs.evaluators.checker import checked, ruling
from kyopro.runs.evaluators.validator import validator_call, validator_ruling
from kyopro.runs.outcome import Input, Outcome, excerpt, outcome_of
from kyopro.runs.workers import Worker

# A Python interactor raises these when the solution has gone.
_MET_THE_END = ("EOFError", "BrokenPipeError", "with base 10: ''")
_FLUSH = "both sides were waiting: flush after each line you print (endl, fflush(stdout), flush=True)"


def by_interactor(worker: Worker, given: Input) -> Outcome:
    job, given = worker.job, worker.placed(given)
    result_file = worker.file_with("interactor.report", b"")
    if job.is_validator("interactor"):
        interactor, rule_on = validator_call(worker, "interactor", given), validator_ruling
    else:
        files = given.path, result_file, worker.file_with("expected", given.expected or b"")
        interactor, rule_on = job.programs.helpers["interactor"].with_arguments(*files), ruling
    talk = worker.runner.interact(worker.program, worker.limits, interactor, job.helper_limits)
    own = outcome_of(given, talk.solution._replace(stdout=result_file), worker.limits)
    ruled = rule_on(worker, "interactor", talk.interactor, own)
    solution_ended_it = talk.solution_left_first or talk.interactor.exceeded == "partner"
    if ruled.verdict not in ("AC", "PC") and (own.run.exceeded == "partner" or not solution_ended_it):
        outcome = ruled
    elif not own.run.succeeded:
        outcome = own
        if own.run.exceeded == "idle" and talk.solution_left_first:
            own.hint = _FLUSH
    elif ruled.blamed and any(sign in excerpt(talk.interactor.stderr) for sign in _MET_THE_END):
        outcome = own.ruled("WA", "the solution ended while the interactor was waiting for it")
    elif ruled.verdict == "AC" and job.has_checker:
        outcome = checked(worker, own)
    else:
        outcome = ruled
    outcome.transcript = _lines(talk.transcript)
    return outcome


def _lines(pieces: list[tuple[int, bytes]]) -> tuple[tuple[str, str], ...]:
    turns: list[tuple[int, bytes]] = []
    for side, data in pieces:
        if turns and turns[-1][0] == side:
            data = turns.pop()[1] + data
        turns.append((side, data))
    lines = [(side, line) for side, data in turns for line in data.decode("utf-8", "replace").splitlines()]
    return tuple((("solution", "interactor")[side], line[:500]) for side, line in lines[:1000])
