"""A report's actions as commands to type."""

from __future__ import annotations

import os
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kyopro.runs.reports import Action, CaseResult, Report


def _words(action: Action, file: str) -> list[str]:
    arguments, file = action.arguments, os.path.join(os.curdir, file) if file.startswith("-") else file
    case = ["--", file, *arguments] if any(it.startswith("-") for it in arguments) else [file, *arguments]
    return {
        "kyopro.debug": ["test", file, "--debug", *(f"--case={name}" for name in arguments)],
        "kyopro.run": ["run", file],
        "kyopro.new": ["new", *arguments, file],
        "kyopro.acceptOutput": ["case", "accept", *case],
        "kyopro.extractTest": ["case", "extract", *case],
        "kyopro.setTolerance": ["test", file, "-e", *arguments, "--save-tolerance"],
    }[action.command]


def _followed_by(text: str, actions: Sequence[Action], source: Path | None) -> str:
    lines = [text] if text else []
    for action in actions:
        title = action.title[0].lower() + action.title[1:]
        if action.arguments == ["gen"]:  # Only an editor opens files, and the note has its path.
            continue
        if source:
            words = ["kyopro", *_words(action, str(source))]
            lines.append(f"to {title}: {subprocess.list2cmdline(words) if os.name == 'nt' else shlex.join(words)}")
        elif action.command == "kyopro.setTolerance":
            lines.append(f"to {title}, pass -e {action.arguments[0]}")
    return "\n".join(lines)


def case_with_commands(case: CaseResult, source: Path | None) -> CaseResult:
    return replace(case, hint=_followed_by(case.hint, case.actions, source))


def report_with_commands(report: Report, source: Path | None) -> Report:
    note = _followed_by(report.note, report.actions, source) if report.note else report.note
    return replace(report, note=note, cases=[case_with_commands(case, source) for case in report.cases])
