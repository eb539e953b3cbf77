"""What any editor sees of a run: its progress, diagnostics at the lines at fault, and a report."""

from __future__ import annotations

import os
from collections.abc import Sequence
from pathlib import Path

from lsprotocol import types

from kyopro.base.folders import cache_area
from kyopro.base.text.edits import Diagnostic, Position
from kyopro.base.text.files import write_atomically
from kyopro.base.text.lines import content, leading_space
from kyopro.editing.protocol import Json
from kyopro.runs.report import Report
from kyopro.runs.wording import as_page, one_line
from kyopro.server.session import ERROR, INFO, WARNING, Session

_OPEN_REPORT = "Open the report"


class WorkProgress:
    def __init__(self, session: Session, token: str) -> None:
        self.session = session
        self.token = token
        self._is_shown = False

    async def begin(self, title: str, message: str = "compiling…") -> None:
        if self.session.can("window", "work_done_progress"):
            await self.session.connection.ask(types.WINDOW_WORK_DONE_PROGRESS_CREATE, {"token": self.token})
            self._is_shown = True
            self._tell({"kind": "begin", "title": title, "message": message, "cancellable": True})

    def report(self, message: str) -> None:
        self._tell({"kind": "report", "message": message, "cancellable": True})

    def end(self) -> None:
        self._tell({"kind": "end"})
        self._is_shown = False

    def _tell(self, value: Json) -> None:
        if self._is_shown:
            self.session.connection.tell(types.PROGRESS, {"token": self.token, "value": value})


def write_page(source: Path, report: Report) -> Path:
    page = cache_area("reports") / f"{source.name}.md"
    write_atomically(page, as_page(report).encode("utf-8", "replace"))
    return page


async def announce(session: Session, page: Path, report: Report) -> None:
    if report.verdict == "AC":
        return session.show(
            "; ".join([one_line(report), *report.notes, *report.assumptions]), WARNING if report.notes else INFO
        )
    kind = INFO if report.verdict == "RAN" else ERROR
    if not session.can("window", "show_document", "support") or not session.can("window", "show_message"):
        return session.show(f"{one_line(report)}; see {page}", kind)
    question = {"type": kind, "message": f"kyopro: {one_line(report)}", "actions": [{"title": _OPEN_REPORT}]}
    if await session.connection.ask(types.WINDOW_SHOW_MESSAGE_REQUEST, question):
        await session.open(page)
    return None


def diagnostics_of(report: Report, source: Path, lines: Sequence[str]) -> list[Diagnostic]:
    """The findings and compile errors. clangd gives the warnings. An error in a header goes on the first line."""
    findings: dict[tuple[int | None, str], str] = {}
    for case in report.cases:
        if finding := case.finding:
            findings[finding.line, finding.message] = case.name
            findings[finding.inner_line, f"{finding.message}, in the call on line {finding.line}"] = case.name
    places = [
        (line, 0, f"{message} ({name})" if name else message) for (line, message), name in findings.items() if line
    ]
    for item in report.compile.diagnostics if report.compile and report.verdict == "CE" else ():
        if item.severity == "error":
            is_here = os.path.realpath(source.parent / item.file) == os.path.realpath(source)
            places.append(
                (item.line, item.column, item.message)
                if is_here
                else (1, 0, f"{item.file}:{item.line}: {item.message}")
            )
    diagnostics = []
    for number, column, message in places:
        line = min(max(number, 1), len(lines)) - 1
        text = content(lines[line])
        start = min(column - 1, len(text)) if column else len(leading_space(text))
        diagnostics.append(Diagnostic(Position(line, start), Position(line, len(text)), message))
    return diagnostics
