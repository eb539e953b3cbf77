"""A report's actions as commands to type."""

from __future__ import annotations

import os
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kyopro.runs.report import Action, CaseResult, Report, Step


def _words(action: Action, file: str) -> list[str] | None:
    """The words after `kyopro`. The result is None for a step that only an editor can take."""
    arguments, file = action.arguments, os.path.join(os.curdir, file) if file.startswith("-") else file
    case = ["--", file, *arguments] if any(it.startswith("-") for it in arguments) else [file, *arguments]
    return {
        Step.DEBUG: ["test", file, "--debug", *(f"--case={name}" for name in arguments)],
        Step.EXPAND: ["expand", file, "--in-place"],
        Step.RUN_BY_HAND: ["run", file],
        Step.NEW_HELPER: ["new", *arguments, file],
        Step.ACCEPT_OUTPUT: ["case", "accept", *case],
        Step.UNACCEPT_OUTPUT: ["case", "unaccept", *case],
        Step.EXTRACT_TEST: ["case", "extract", *case],
        Step.SET_TOLERANCE: ["test", file, "-e", *arguments, "--save-tolerance"],
        Step.KEEP_INPUT: ["case", "keep", file],
        Step.CONFIRM_GUESS: ["constraints", file, *(f"--confirm={rule}" for rule in arguments)],
        Step.IGNORE_CASE: ["test", file, "--save-ignore-case"],
        Step.SCORE: ["score", file],
        Step.SHOW_SCORES: ["score", file, "--html", *arguments],
    }.get(action.step)


class CommandWording:
    """Adds a line to a report's notes and hints for each action that has a command."""

    def __init__(self, source: Path | None) -> None:
        self._source = source
        self._earlier: Report | None = None
        self._cases: dict[int, CaseResult] = {}

    def added_to(self, report: Report) -> Report:
        # A result is worded once, so that one that has not changed stays the same object.
        for index, case in report.cases_since(self._earlier):
            lines = [case.hint, *self._lines(case.actions)]
            self._cases[index] = replace(case, hint="\n".join(filter(None, lines)))
        self._earlier = report
        cases = [self._cases[index] for index in range(len(report.cases))]
        return replace(report, cases=cases, notes=[*report.notes, *self._lines(report.actions)])

    def _lines(self, actions: Sequence[Action]) -> list[str]:
        lines = []
        for action in actions:
            title = action.title[0].lower() + action.title[1:]
            if self._source and (words := _words(action, str(self._source))):
                quote = subprocess.list2cmdline if os.name == "nt" else shlex.join
                lines.append(f"to {title}: {quote(['kyopro', *words])}")
            elif action.step is Step.SET_TOLERANCE:
                lines.append(f"to {title}, pass -e {action.arguments[0]}")
            elif action.step is Step.IGNORE_CASE:
                lines.append(f"to {title}, pass --ignore-case")
        return lines
