"""Tests and stress tests from the editor: commands, progress, cancelling and results."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import cattrs
from lsprotocol import types

from kyopro.assist.command_arguments import text_argument
from kyopro.assist.protocol import Json
from kyopro.errors import KyoproError
from kyopro.folders import cache_dir
from kyopro.judge.reports import Report
from kyopro.server.buffers import Buffer
from kyopro.server.diagnostics import Diagnostics
from kyopro.server.session import ERROR, INFO, Session
from kyopro.text.edits import Diagnostic, Position
from kyopro.text.files import read_source, write_atomically
from kyopro.text.lines import content, leading_space, split_lines

_SAVE_SECONDS = 1.0
_OPEN_REPORT = "Open the report"


class Runs:
    def __init__(self, session: Session, diagnostics: Diagnostics) -> None:
        self.session = session
        self.diagnostics = diagnostics
        self._runs: dict[str, asyncio.Task[Json]] = {}
        """By the source's URI, which is also what a progress token ends with."""
        session.command("kyopro.test", self._test)
        session.command("kyopro.stress", self._stress)
        session.command("kyopro.cancel", self._cancel)
        session.connection.override(types.WINDOW_WORK_DONE_PROGRESS_CANCEL, self._cancel_progress)

    async def _test(self, arguments: Sequence[Any]) -> Json | None:
        buffer, source = self.session.saved_file(text_argument(arguments, 0))
        cases = [f"--case={text_argument(arguments, index)}" for index in range(1, len(arguments))]
        return await self._run(buffer, source, ["test", *cases])

    async def _stress(self, arguments: Sequence[Any]) -> Json | None:
        buffer, source = self.session.saved_file(text_argument(arguments, 0))
        generator = text_argument(arguments, 1) or _companion(source, ("gen", "generator"))
        brute = text_argument(arguments, 2) or _companion(source, ("brute", "slow", "naive"))
        if not generator:
            raise KyoproError(f"a stress test needs gen.py or gen.cpp beside {source.name}; the snippet gen starts one")
        return await self._run(
            buffer, source, ["stress", f"--gen={generator}", *([f"--brute={brute}"] if brute else [])]
        )

    def _cancel(self, arguments: Sequence[Any]) -> None:
        name = text_argument(arguments, 0)
        uris = [self.session.buffer(name).uri] if name else list(self._runs)
        for uri in uris:
            if uri in self._runs:
                self._runs[uri].cancel()

    def _cancel_progress(self, params: types.WorkDoneProgressCancelParams) -> None:
        if run := self._runs.get(str(params.token).partition(" ")[2]):
            run.cancel()

    async def _run(self, buffer: Buffer, source: Path, words: list[str]) -> Json | None:
        """A new run of a file takes the place of its old one."""
        if earlier := self._runs.get(buffer.uri):
            earlier.cancel()
        run = self._runs[buffer.uri] = asyncio.create_task(self._report(buffer, source, words))
        report = None
        try:
            await asyncio.wait([run])
            report = None if run.cancelled() else run.result()
        finally:
            run.cancel()
            if self._runs.get(buffer.uri) is run:
                del self._runs[buffer.uri]
            self.session.connection.tell("kyopro/runFinished", {"uri": buffer.uri, "kind": words[0], "report": report})
        if report and words[0] == "stress":
            self.session.refresh_lenses()
        if report and not self.session.can("experimental", "kyopro", "results"):
            self.session.in_background(self._announce(source, cattrs.structure(report, Report)))
        return report

    async def _report(self, buffer: Buffer, source: Path, words: list[str]) -> Json:
        from kyopro.server.children import report_of

        await _await_saving(buffer, source)
        lines = buffer.wire.lines
        progress = _Progress(self.session, f"{os.urandom(4).hex()} {buffer.uri}")

        def on_event(event: Json) -> None:
            self.session.connection.tell("kyopro/runEvent", {"uri": buffer.uri, "kind": words[0], "event": event})
            progress.report(event["status"])

        await progress.begin(f"kyopro {words[0]} {source.name}")
        try:
            report = await report_of(
                [*words, "--", str(source)], source.parent, self.session.libraries.options, on_event
            )
        finally:
            progress.end()
        if buffer.wire.lines is lines:
            self.diagnostics.compiler_diagnostics[buffer.uri] = [
                buffer.wire.diagnostic(problem)
                for problem in _compiler_problems(cattrs.structure(report, Report), source, lines)
            ]
            self.diagnostics.publish(buffer)
        return report

    async def _announce(self, source: Path, report: Report) -> None:
        from kyopro.judge.wording import as_page, one_line

        page = cache_dir() / "reports" / f"{source.name}.md"
        page.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(page, as_page(report).encode("utf-8", "replace"))
        if report.verdict == "AC":
            return self.session.show(one_line(report))
        kind = INFO if report.verdict == "RAN" else ERROR
        if not self.session.can("window", "show_document", "support") or not self.session.can("window", "show_message"):
            return self.session.show(f"{one_line(report)}; see {page}", kind)
        question = {"type": kind, "message": f"kyopro: {one_line(report)}", "actions": [{"title": _OPEN_REPORT}]}
        if await self.session.connection.ask(types.WINDOW_SHOW_MESSAGE_REQUEST, question):
            await self.session.open(page)
        return None


class _Progress:
    def __init__(self, session: Session, token: str) -> None:
        self.session = session
        self.token = token
        self._is_shown = False

    async def begin(self, title: str) -> None:
        if self.session.can("window", "work_done_progress"):
            await self.session.connection.ask(types.WINDOW_WORK_DONE_PROGRESS_CREATE, {"token": self.token})
            self._is_shown = True
            self._tell({"kind": "begin", "title": title, "message": "compiling", "cancellable": True})

    def report(self, message: str) -> None:
        self._tell({"kind": "report", "message": message, "cancellable": True})

    def end(self) -> None:
        self._tell({"kind": "end"})

    def _tell(self, value: Json) -> None:
        if self._is_shown:
            self.session.connection.tell(types.PROGRESS, {"token": self.token, "value": value})


async def _await_saving(buffer: Buffer, source: Path) -> None:
    """A verdict on an older text would be a wrong verdict. An editor may send its command while it is still writing."""
    for _ in range(20):
        # Editors add or drop the last newline as they save.
        on_disk = "\n".join(map(content, split_lines(read_source(source).text))) if source.exists() else None
        in_editor = "\n".join(map(content, buffer.wire.lines))
        if on_disk is not None and _ascii_of(on_disk).rstrip("\n") == _ascii_of(in_editor).rstrip("\n"):
            return
        await asyncio.sleep(_SAVE_SECONDS / 20)
    raise KyoproError(f"{source.name} has unsaved changes; save it, then run again")


def _ascii_of(text: str) -> str:
    """The editor may read a legacy encoding otherwise than we do."""
    return text.encode("ascii", "ignore").decode()


def _companion(source: Path, stems: Sequence[str]) -> str | None:
    """`a_gen.py` is for a.cpp alone, and comes before `gen.py`."""
    files = sorted(path for path in source.parent.iterdir() if path != source and path.suffix and path.is_file())
    files.sort(key=lambda path: path.suffix not in (".py", ".cpp", ".cc", ".c"))
    wanted = [*(f"{source.stem}_{stem}" for stem in stems), *stems]
    data = (".in", ".out", ".txt", ".exe", ".o")
    return next((str(path) for stem in wanted for path in files if path.stem == stem and path.suffix not in data), None)


def _compiler_problems(report: Report, source: Path, lines: Sequence[str]) -> list[Diagnostic]:
    """Errors only: warnings are the other server's to give. One inside a header is shown on the first line."""
    problems = []
    for item in report.compile.diagnostics if report.compile and report.verdict == "CE" else ():
        is_here = os.path.realpath(source.parent / item.file) == os.path.realpath(source)
        line = min(max(item.line or 1, 1), len(lines)) - 1 if is_here else 0
        text = content(lines[line])
        column = min(item.column - 1, len(text)) if is_here and item.column else len(leading_space(text))
        place = "" if is_here else f"{item.file}:{item.line}: "
        if item.severity == "error":
            problems.append(Diagnostic(Position(line, column), Position(line, len(text)), place + item.message))
    return problems
