"""A solution's state as JSON, for a plugin to lay out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from kyopro.editing.protocol import Json
from kyopro.runs.protocol import as_json, report_json
from kyopro.runs.report import PASSING, Report
from kyopro.server.guidance import RUN_NAMES, headline, next_step, summary_of
from kyopro.server.results import OFFICIAL, Results, Run
from kyopro.server.state import State

_STILL_STANDS = "a later run of the same text passed, but this failure stands until the text changes"
_MOST_IN_FULL = 3
_MOST_NAMED = 20


def snapshot(state: State, verdicts: Mapping[str, str | None]) -> Json:
    """`verdicts` are those of the contest's problems, by URI."""
    listing, results = state.listing, state.results
    running = _running_cases(results.latest)
    return listing | {
        "verdict": state.verdict,
        "summary": headline(state),
        "officialTests": state.official_tests and str(state.official_tests),
        "next": next_step(state),
        "cases": [it | _result_of(results, it["name"]) | {"running": it["name"] in running} for it in listing["cases"]],
        "runs": [_run(results, run) for run in results.runs],
        "problems": [problem | {"verdict": verdicts.get(problem["uri"])} for problem in listing["problems"]],
    }


def _running_cases(run: Run | None) -> set[str]:
    if not (run and run.is_going and run.report):
        return set()
    return set(run.report.planned or ()) - {result.name for result in run.report.cases}


def _result_of(results: Results, name: str) -> Json:
    kept = results.cases.get(name)
    if not kept:
        return {"result": None, "outdated": False, "run": None}
    result = kept.result
    if kept.passed_later:
        result = replace(result, note="\n".join(filter(None, (result.note, _STILL_STANDS))))
    return {"result": as_json(result), "outdated": not results.holds(kept.basis), "run": kept.run_number}


def _run(results: Results, run: Run) -> Json:
    report = replace(run.report, cases=run.unlisted) if run.report else Report(kind=run.name)
    return sent_json(run, report) | {
        "number": run.number,
        "name": run.name,
        "title": RUN_NAMES[run.name].title,
        "verdict": report.verdict if report.is_settled else run.verdict,
        "summary": summary_of(run),
        "running": run.is_going,
        "outdated": not results.is_current(run),
        "unasked": run.is_unasked,
    }


def sent_json(run: Run, report: Report) -> Json:
    """Official tests are hundreds of large cases, so only the first failures are sent, and the next ones are named."""
    if run.name != OFFICIAL:
        return report_json(report)
    failed = [it for it in report.cases if it.verdict not in PASSING]
    further = [f"{it.verdict} {it.name}" for it in failed[_MOST_IN_FULL:_MOST_NAMED]]
    if len(failed) > _MOST_NAMED:
        further.append(f"and {len(failed) - _MOST_NAMED} more")
    return report_json(replace(report, cases=failed[:_MOST_IN_FULL])) | {"furtherFailures": further}
