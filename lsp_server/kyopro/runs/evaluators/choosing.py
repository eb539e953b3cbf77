"""Which evaluator a problem gets."""

from collections.abc import Callable

from kyopro.runs.evaluators.checker import by_checker
from kyopro.runs.evaluators.expected import by_expected_output
from kyopro.runs.evaluators.interactor import by_interactor
from kyopro.runs.evaluators.validator import by_default_validator, by_validator
from kyopro.runs.job import Job
from kyopro.runs.outcome import Input, Outcome
from kyopro.runs.report import Action, Step
from kyopro.runs.workers import Worker

Evaluator = Callable[[Worker, Input], Outcome]

NO_INTERACTOR = "the problem is interactive and has no interactor, so nothing can judge the solution"
ONE_ANSWER = "the problem has several right answers, but with no checker only the expected one passes"
INTERACTOR_ACTIONS = (
    Action("Play it by hand", Step.RUN_BY_HAND),
    Action("Write an interactor", Step.NEW_HELPER, ("interactor",)),
)


def evaluator_for(job: Job) -> Evaluator:
    """The problem's own way of judging an output."""
    if "interactor" in job.helpers:
        return by_interactor
    if job.is_interactive:
        return Worker.run_solution
    if job.has_checker:
        return by_validator if job.is_validator("checker") else by_checker
    if job.official and job.official.is_kattis:
        return by_default_validator
    if job.rule.assumption and job.rule.assumption not in job.report.assumptions:
        job.report.assumptions.append(job.rule.assumption)
    return by_expected_output
