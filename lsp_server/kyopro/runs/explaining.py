"""Running failed cases again under the sanitizers, to find the line at fault."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from kyopro.base.errors import KyoproError
from kyopro.process.runner import Runner
from kyopro.runs.findings import finding_in
from kyopro.runs.plan import Plan
from kyopro.runs.reports import Event, Report, Settled
from kyopro.runs.verdicts import excerpt, judge, runner_input

_STATUS = "looking for the cause under the sanitizers…"
_MOST_CASES = 3
_MOST_SECONDS = 10.0


def explain(
    plan: Plan, report: Report, input_of: Callable[[int], bytes], runner: Runner, tell: Callable[[Event], None]
) -> None:
    """Add findings to the report, whose verdict is told first. `input_of` gives each case's whole input."""
    failed = [(it, index) for index, it in enumerate(report.cases) if it.verdict in plan.request.explained]
    if not failed or not plan.has_debug_build or not plan.settings.explain:
        return
    # Once the verdict is told, a case's file may be changed or deleted.
    chosen = [(it, input_of(index)) for it, index in sorted(failed, key=lambda pair: len(pair[0].input))[:_MOST_CASES]]
    tell(Event(Settled(report), _STATUS))
    # Not every compiler has sanitizers, and Ctrl-C here only gives up the search for a cause.
    with suppress(KyoproError, KeyboardInterrupt):
        program, rules = plan.debug_build(runner)
        rules = rules._replace(limits=rules.limits._replace(seconds=min(rules.limits.seconds, _MOST_SECONDS)))
        assert program.source
        for case, given in chosen:
            run = judge(runner, program, rules._replace(checker=None), runner_input(runner, given), None).run
            if finding := finding_in(excerpt(run.stderr), program.source, plan.settings, crashed=not run.succeeded):
                case.finding, case.line = replace(finding, case=case.name), finding.line or case.line
                tell(Event(case.finding, _STATUS))
