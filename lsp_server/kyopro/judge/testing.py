"""Testing a solution on its cases."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from kyopro.errors import KyoproError, UsageError
from kyopro.judge.cases import Case, case_folder, find_cases, find_problem
from kyopro.judge.plan import Request, build_all, command_program, compiler_output, failed_build, rules_for, sources_of
from kyopro.judge.reports import PASSING, CaseResult, Event, Report, Start, TestReport, Verdict
from kyopro.judge.verdicts import Rules, judge, result_of
from kyopro.judge.wording import tally
from kyopro.judge.workers import closing_runners, side_by_side
from kyopro.settings import Settings
from kyopro.toolchain.building import Builder
from kyopro.toolchain.diagnostics import CompileError
from kyopro.toolchain.runner import Program, Runner, usable_cores

_INTERACTIVE_NOTE = "the problem is interactive, so its samples cannot judge a solution: pass --interactor"


def test_solution(
    request: Request,
    settings: Settings,
    builder: Builder,
    tell: Callable[[Event], None],
    directory: Path | None = None,
    names: Sequence[str] = (),
    jobs: int | None = None,
) -> Report:
    problem = find_problem(request.source, directory)
    cases = _chosen(find_cases(request.source, directory), names)
    sources = sources_of(request, problem)
    tell(Event(Start([case.name for case in cases]), "compiling…"))
    # Programs that share a core's caches slow each other, so on a large machine only half its threads are used.
    jobs = jobs or min(usable_cores(), max(2, usable_cores() // 2), 8)
    with closing_runners() as runners:
        runners.extend(Runner() for _ in range(max(1, min(jobs, max(len(cases), len(sources))))))
        try:
            built = build_all(sources, builder, runners, request.debug)
        except CompileError as error:
            return failed_build("test", error)
        compilation = compiler_output(built.get("solution"))
        tell(Event(compilation, f"running, 0 of {len(cases)} done…"))
        if not cases:
            place = directory or (case_folder(request.source) if request.source else "test")
            raise KyoproError(f"no test cases: put NAME.in and NAME.out in {place}{os.sep}", request.source)
        solution = command_program(request.command, settings) if request.command else built["solution"].program
        rules = rules_for(request, problem, settings, built)
        results = []
        for result in side_by_side(runners, cases, partial(_test_case, solution, rules, settings.encoding)):
            results.append(result)
            tell(Event(result, f"running, {len(results)} of {len(cases)} done…"))
    return TestReport(
        kind="test",
        verdict=_overall([result.verdict for result in results]),
        summary=tally(results),
        cases=results,
        compile=compilation,
        time_limit=rules.limits.seconds,
        memory_limit=rules.limits.memory_mb,
        url=problem.url,
        note=_INTERACTIVE_NOTE if problem.interactive and not rules.interactor else "",
    )


def _chosen(cases: list[Case], names: Sequence[str]) -> list[Case]:
    known = [case.name for case in cases]
    for name in names:
        if name not in known:
            raise UsageError(f"no case is named {name}; there are: {', '.join(known) or 'none'}")
    return [case for case in cases if not names or case.name in names]


def _test_case(solution: Program, rules: Rules, encoding: str, runner: Runner, case: Case) -> CaseResult:
    given, expected = case.read_input(encoding), case.read_expected(encoding)
    copy = runner.folder / "input"
    copy.unlink(missing_ok=True)
    copy.write_bytes(given)
    outcome = judge(runner, solution, rules, str(copy), expected)
    return case.label(result_of(outcome, solution.source, given, expected))


def _overall(verdicts: list[Verdict]) -> Verdict:
    failures = [verdict for verdict in verdicts if verdict not in PASSING]
    return failures[0] if failures else "AC" if "AC" in verdicts else "RAN"
