"""`kyopro test` on a heuristic problem, where every valid output is right and the sample's is only one of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from kyopro.base.errors import KyoproError
from kyopro.problem.cases import Case
from kyopro.runs.aggregates.every import run_every
from kyopro.runs.evaluators.scorer import WRITE_A_SCORER, scoring_for
from kyopro.runs.inputs.cases import cases_to_run
from kyopro.runs.inputs.seeds import read_seed, text_files
from kyopro.runs.job import Job
from kyopro.runs.machine import Kind
from kyopro.runs.outcome import Input
from kyopro.runs.report import Action, CaseResult, Step, TestDetails
from kyopro.runs.results import result_of
from kyopro.runs.scores.contest import stated_objective
from kyopro.runs.scores.tools import UNPACK_THE_TOOLS, Tools
from kyopro.runs.scores.wording import number
from kyopro.runs.wording import tally
from kyopro.runs.workers import Worker


@dataclass
class HeuristicTest(Kind):
    """`Test` hands over to this kind, and the fields are the same as its own."""

    name = "test"
    names: Sequence[str]
    needs_cases: bool

    def prepare(self, job: Job) -> int:
        self._tools = Tools(job.solution)
        judge, cases = self._tools.judge, cases_to_run(job, self.names)
        if judge == "tester":
            # The samples of an interactive problem show a conversation, and are no inputs for the tester.
            cases = [case for case in cases if not case.name.startswith("sample")]
        elif job.is_interactive:
            cases = []
        if not judge and not job.use_helper("scorer"):
            job.report.note(f"nothing checks the outputs of this heuristic problem; {UNPACK_THE_TOOLS}", WRITE_A_SCORER)
        self._cases = cases or (text_files(self._tools.folder / "in")[:1] if judge else [])
        job.report.planned = [case.name for case in self._cases]
        return 1

    def perform(self, job: Job, workers: list[Worker]) -> list[Input]:
        report, solution = job.report, job.solution
        if not self._cases and self.needs_cases:
            advice = "kyopro score makes its inputs" if self._tools.judge else UNPACK_THE_TOOLS
            raise KyoproError(f"this heuristic problem has no case to run; {advice}", solution.source)
        if not self._cases:
            report.summary = "it was only built, as there is no case that kyopro can judge"
            return []
        report.details = TestDetails(job.limits.seconds, job.limits.memory_mb, job.problem.url)
        scoring = scoring_for(job, self._tools, workers[0].runner, stated_objective(solution))

        def attempt(worker: Worker, case: Case) -> tuple[Input, CaseResult]:
            given = read_seed(case, job.settings.encoding)._replace(case=case, expected=None)
            outcome = scoring(worker, given) if job.programs.helpers else worker.run_solution(given)
            if outcome.verdict == "AC":
                outcome.note = f"the output is valid, and scores {number(outcome.points)}"
            return given, result_of(job, outcome)

        failed = run_every(job, workers, self._cases, attempt)
        report.summary = tally(report.cases)
        if report.verdict == "AC" and self.needs_cases:  # A submission needs no cases, and no such advice.
            report.actions.append(Action("Score it on many seeds", Step.SCORE))
        may_be_ordinary = job.problem.objective and not job.problem.is_from_heuristic_contest and solution.samples
        if may_be_ordinary and report.verdict != "AC":
            place = solution.shown(solution.home / "problem.json")
            report.assumptions.append(f"the expected outputs do not count, since {place} has an objective")
        # A debug run has no tester to talk to.
        return [] if scoring.has_tester else failed
