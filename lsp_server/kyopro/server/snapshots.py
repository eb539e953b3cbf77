"""A solution's state as JSON, with all the wording that a plugin shows: the headline, and the step to take next."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from kyopro.editing.protocol import Json
from kyopro.runs.protocol import as_json, report_json
from kyopro.runs.report import PASSING, Report, SearchDetails
from kyopro.runs.wording import tally
from kyopro.server.results import OFFICIAL, SCORE, TEST, Results, Run
from kyopro.server.state import State

_STILL_STANDS = "a later run of the same text passed, but this failure stands until the text changes"
_MOST_IN_FULL = 3
_MOST_NAMED = 20


class RunName(NamedTuple):
    title: str
    place: str
    """This follows "fails" in the headline."""
    command: str


RUN_NAMES = {
    TEST: RunName("Cases", "in its test", "kyopro.test"),
    "input": RunName("Typed input", "on a typed input", "kyopro.run"),
    "stress": RunName("Stress", "in the stress test", "kyopro.stress"),
    "max": RunName("Largest inputs", "on the largest inputs", "kyopro.stressMax"),
    SCORE: RunName("Score", "on the seeds", "kyopro.score"),
    OFFICIAL: RunName("Official tests", "on the official tests", "kyopro.testOfficial"),
    "step": RunName("Debugger", "in its build for the debugger", "kyopro.step"),
}


def snapshot(state: State, verdicts: Mapping[str, str | None]) -> Json:
    """`verdicts` are those of the contest's problems, by URI."""
    listing, results = state.listing, state.results
    running = _running_cases(results.latest)
    return listing | {
        "verdict": state.verdict,
        "summary": headline(state),
        "officialTests": state.official_tests and str(state.official_tests),
        "next": _next_step(state),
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
        "summary": _summary(run),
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


def _summary(run: Run) -> str:
    report = run.report
    if report and report.is_settled:
        return report.summary
    if run.is_going:
        return report.status if report else "starting…"
    if run.name == SCORE:
        return "stopped; the seeds that had finished are kept"
    if report and run.unlisted:
        return "stopped before the failing input was shrunk"
    if report and isinstance(report.details, SearchDetails) and report.details.iterations:
        return f"stopped after {report.details.iterations:,} inputs, with no failure so far"
    return "stopped"


def headline(state: State) -> str:
    results = state.results
    latest, counted = results.latest, results.counted_runs()
    if latest and latest.is_going:
        return _summary(latest)
    if latest in counted and latest and (latest.name in (TEST, SCORE) or latest.verdict == "CE"):
        parts = [_summary(latest)]
    else:
        parts = [_of_cases(state)]
    for run in counted:
        if run.verdict == "FAIL" and run.name != TEST:
            parts.append(f"there is no verdict {RUN_NAMES[run.name].place}")
        elif run.verdict not in (*PASSING, "CE", "FAIL") and (run.name not in (TEST, SCORE) or run is not latest):
            details = run.report.details if run.report else None
            doubt = ", but that input may be invalid" if isinstance(details, SearchDetails) and details.doubtful else ""
            parts.append(f"it fails {RUN_NAMES[run.name].place}{doubt}")
    return "; ".join(dict.fromkeys(parts))


def _of_cases(state: State) -> str:
    results, names = state.results, state.runnable
    current = list(filter(None, map(results.current_result, names)))
    outdated = sum(name in results.cases for name in names) - len(current)
    not_run = len(names) - len(current) - outdated
    if not names:
        return "no cases yet"
    if not current:
        return "the results are outdated" if outdated else "the cases have not been run"
    counts = [f"{number} {what}" for number, what in ((outdated, "outdated"), (not_run, "not run")) if number]
    return "; ".join([tally(current), *counts])


def _next_step(state: State) -> Json | None:
    """While a run is going, or its failure waits to be mended, there is nothing to suggest."""
    results, verdict = state.results, state.verdict
    if (results.latest and results.latest.is_going) or (verdict and verdict not in PASSING):
        return None
    if state.is_heuristic:
        if not any(run.name == SCORE and run.verdict == "AC" and results.is_current(run) for run in results.runs):
            return _step("Score", "kyopro.score", "Run it on many seeds, and compare it with the last run.")
        return _step("Submit", "kyopro.submit", "Every seed has a score. Submit it, or improve it and score it again.")
    if not state.listing["cases"] and not state.listing["helpers"]:
        return _step("Add a case", "kyopro.addCase", "Or receive the problem and its samples from your browser.")
    if not verdict:
        return _step("Run all", "kyopro.test", "")
    for run in results.runs:
        if run.name in ("stress", "max", OFFICIAL) and run.stands(run.verdict) and not results.is_current(run):
            title, place, command = RUN_NAMES[run.name]
            return _step(title, command, f"An older version failed {place}; try this one there.")
    if verdict == "RAN":
        return None
    if state.listing["url"]:
        return _step("Submit", "kyopro.submit", "It passed all that was run. Submit it, or test it harder first.")
    return _step("Bundle", "kyopro.bundle", "It passed all that was run. Bundle it, or test it harder first.")


def _step(title: str, command: str, text: str) -> Json:
    return {"title": title, "command": command, "arguments": [], "text": text}
