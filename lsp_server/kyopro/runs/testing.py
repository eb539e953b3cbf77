"""Testing a solution on its cases."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from kyopro.base.errors import KyoproError
from kyopro.problem.cases import Case, case_folder, chosen_cases, find_cases, is_untouched_sample, stray_files
from kyopro.process.runner import Runner, usable_cores
from kyopro.runs.plan import Plan
from kyopro.runs.reports import PASSING, Action, CaseResult, Event, Report, Start, TestReport, Verdict
from kyopro.runs.results import labelled, result_of, saved_case_result
from kyopro.runs.verdicts import judge, runner_input
from kyopro.runs.wording import tally
from kyopro.runs.workers import closing_runners, side_by_side

_COMMANDS_ON_A_CASE = ("kyopro.acceptOutput", "kyopro.extractTest", "kyopro.debug")


def test_solution(
    plan: Plan, tell: Callable[[Event], None], names: Sequence[str] = (), jobs: int | None = None
) -> Report:
    request = plan.request
    found = find_cases(request.source, request.directory)
    cases = chosen_cases(found, names)
    plan.notes += stray_files(request.source, request.directory, found)
    if "interactor" in plan.helpers and plan.problem.interactive:
        cases = _without_transcripts(plan, cases)
    tell(Event(Start([case.name for case in cases], "\n".join(plan.notes), plan.helper_paths), "compiling…"))
    # Programs that share a core's caches slow each other, so on a large machine only half its threads are used.
    jobs = jobs or min(usable_cores(), max(2, usable_cores() // 2), 8)
    with closing_runners() as runners:
        runners.extend(Runner() for _ in range(min(jobs, max(len(cases), 1 + len(plan.helpers)))))
        if failure := plan.build("test", runners):
            return failure
        tell(Event(plan.compiler_output, f"running, 0 of {len(cases)} done…"))
        if not cases:
            place = request.directory or (case_folder(request.source) if request.source else "test")
            advice = "; ".join([f"no test cases: put NAME.in and NAME.out in {place}{os.sep}", *plan.notes])
            raise KyoproError(advice, request.source)
        results = []
        for result in side_by_side(runners, cases, partial(_test_case, plan)):
            results.append(result)
            tell(Event(result, f"running, {len(results)} of {len(cases)} done…"))
        report = _report(plan, results)
        if report.verdict not in PASSING:
            from kyopro.runs.explaining import explain

            explain(plan, report, lambda index: cases[index].read_input(plan.settings.encoding), runners[0], tell)
    return report


def _without_transcripts(plan: Plan, cases: list[Case]) -> list[Case]:
    """An interactive problem's samples show a conversation; an interactor needs the judge's secret."""
    source = plan.request.source
    kept = [case for case in cases if not is_untouched_sample(source, case)]
    if not kept:
        plan.notes.append(
            "the samples are transcripts, so the interactor got an empty input; a case can hold its secret"
        )
    return kept or [Case("interaction", plan.helpers["interactor"], None, embedded=(b"", None))]


def _test_case(plan: Plan, runner: Runner, case: Case) -> CaseResult:
    encoding, source = plan.settings.encoding, plan.request.source
    given, expected = case.read_input(encoding), case.read_expected(encoding)
    outcome = judge(runner, plan.solution, plan.rules(), runner_input(runner, given), expected)
    if not source or plan.rules().interactor:
        return labelled(result_of(plan, outcome, given, expected), case)
    result = saved_case_result(plan, runner, outcome, given, expected, case.name)
    if result.actions and plan.request.directory and not _is_usual(source, case):
        result.actions = [it for it in result.actions if it.command not in _COMMANDS_ON_A_CASE]
    return labelled(result, case)


def _is_usual(source: Path, case: Case) -> bool:
    """Whether its name means this case where no folder is given."""
    with suppress(KyoproError):
        return any(it.name == case.name and it.input_path.samefile(case.input_path) for it in find_cases(source))
    return False


def _report(plan: Plan, results: list[CaseResult]) -> TestReport:
    limits = plan.rules().limits
    report = TestReport(
        kind="test",
        verdict=_overall([result.verdict for result in results]),
        summary=tally(results),
        cases=results,
        compile=plan.compiler_output,
        helpers=plan.helper_paths,
        time_limit=limits.seconds,
        memory_limit=limits.memory_mb,
        url=plan.problem.url,
    )
    if plan.problem.interactive and "interactor" not in plan.helpers:
        plan.notes.append("the problem is interactive, so its samples cannot judge a solution")
        report.actions = [
            Action("Play it by hand", "kyopro.run"),
            Action("Write an interactor", "kyopro.new", ["interactor"]),
        ]
    report.note = "\n".join(plan.notes)
    return report


def _overall(verdicts: list[Verdict]) -> Verdict:
    failures = [verdict for verdict in verdicts if verdict not in PASSING]
    return failures[0] if failures else "AC" if "AC" in verdicts else "RAN"
