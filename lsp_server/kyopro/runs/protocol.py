"""Reports as the JSON of docs/runs-protocol.md. `--json`, `--progress` and the server all use this one form."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from typing import Any

from kyopro.runs.report import Action, Report, SearchDetails, Stage, Step

Json = dict[str, Any]

COMMANDS = {
    Step.DEBUG: "kyopro.debug",
    Step.RUN_BY_HAND: "kyopro.run",
    Step.NEW_HELPER: "kyopro.new",
    Step.OPEN_HELPER: "kyopro.new",
    Step.ACCEPT_OUTPUT: "kyopro.acceptOutput",
    Step.UNACCEPT_OUTPUT: "kyopro.unacceptOutput",
    Step.EXTRACT_TEST: "kyopro.extractTest",
    Step.SET_TOLERANCE: "kyopro.setTolerance",
    Step.IGNORE_CASE: "kyopro.ignoreCase",
    Step.EXPAND: "kyopro.expand",
    Step.KEEP_INPUT: "kyopro.keepInput",
    Step.CONFIRM_GUESS: "kyopro.confirmGuess",
    Step.OPEN_CONSTRAINTS: "kyopro.openConstraints",
    Step.SCORE: "kyopro.score",
    Step.SHOW_SCORES: "kyopro.showScores",
}
_LEFT_OUT_IF_NONE = {
    *("before", "onward", "compile", "error", "input"),
    *("bounds", "shapes", "tests", "group", "groups", "points"),
}


def as_json(value: Any) -> Any:
    """Any part of a report."""
    if isinstance(value, Action):
        return {"title": value.title, "command": COMMANDS[value.step], "arguments": list(value.arguments)}
    if is_dataclass(value):
        return _object({field.name: getattr(value, field.name) for field in fields(value)})
    if hasattr(value, "_asdict"):
        return _object(value._asdict())
    return [as_json(item) for item in value] if isinstance(value, list | tuple) else value


def _object(values: Json) -> Json:
    return {name: as_json(it) for name, it in values.items() if it is not None or name not in _LEFT_OUT_IF_NONE}


def report_json(report: Report) -> Json:
    names = ("kind", "verdict", "summary", "cases", "compile", "error", "input", "assumptions", "actions", "helpers")
    details: Json = as_json(report.details)
    return _object({name: getattr(report, name) for name in names}) | {"note": "\n".join(report.notes)} | details


def events(earlier: Report | None, report: Report) -> Iterator[Json]:
    """What happened between two snapshots of a run. The last snapshot is sent as a report, and makes no event."""

    def event(name: str, values: Json) -> Json:
        return {"event": name, "status": report.status, **values}

    note, details = "\n".join(report.notes), report.details
    if report.stage is Stage.DONE:
        return
    if not earlier:
        planned = {} if report.planned is None else {"cases": report.planned}
        yield event("start", {**planned, "note": note, "helpers": report.helpers})
    elif report.compile and not earlier.compile:
        yield event("compiled", as_json(report.compile))
    elif report.is_settled and not earlier.is_settled:
        yield event("verdict", {"report": report_json(report)})
    elif report.is_settled:
        yield from (event("finding", as_json(it.finding)) for _, it in report.cases_since(earlier) if it.finding)
    elif isinstance(details, SearchDetails):
        is_shrinking = report.stage is Stage.SHRINKING
        case = as_json(report.cases[0]) if is_shrinking else None
        pace = {"iterations": details.iterations, "seconds": details.seconds, "note": note, "shrinking": is_shrinking}
        yield event("progress", pace | {"assumptions": report.assumptions, "case": case})
    else:
        yield from (event("case", as_json(case)) for _, case in report.cases_since(earlier))
