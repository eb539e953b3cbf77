"""Submitting from the editor: the cases, the bundle, and its way to the user's own browser."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Sequence
from contextlib import aclosing
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from lsprotocol import types

from kyopro.base.errors import KyoproError, MissingToolError, UsageError
from kyopro.editing.command_arguments import text_argument
from kyopro.editing.protocol import Json
from kyopro.runs.report import PASSING
from kyopro.server.buffers import Buffer
from kyopro.server.bundle import open_page
from kyopro.server.guidance import headline
from kyopro.server.run_display import WorkProgress
from kyopro.server.runs import Runs
from kyopro.server.session import WARNING

if TYPE_CHECKING:  # The bundler is imported with the first submission, so that the server starts sooner.
    from kyopro.bundle.submission import Submission

_COMMAND = "kyopro.submit"
_FORCE = "force"
_DOUBLE_PRESS_SECONDS = 3.0
_HANDED_IN = {"submitted": "sent to your browser", "paste": "bundled for you to paste into the judge's form"}


class _Sent(NamedTuple):
    """The last text of a solution that went to the browser."""

    digest: str
    time: float
    was_taken: bool
    """Whether the extension took it. Otherwise only the user knows if it reached the judge."""


class SubmitCommand:
    def __init__(self, runs: Runs) -> None:
        self.runs, self.solutions, self.session = runs, runs.solutions, runs.session
        self._going: dict[str, threading.Event] = {}
        """The submissions that are under way, by their source's URI. Setting the event stops one."""
        self._sent: dict[Path, _Sent] = {}
        self.session.command(_COMMAND, self._submit)
        runs.on_cancelled.append(self._cancel)

    def _cancel(self, uri: str | None) -> None:
        for key, cancelled in self._going.items():
            if uri in (None, key):
                cancelled.set()

    async def _submit(self, arguments: Sequence[Any]) -> Json:
        buffer, source = self.solutions.named_in(arguments)
        word, offered_for = text_argument(arguments, 1), text_argument(arguments, 2)
        if word and word != _FORCE:
            raise UsageError(f"the second argument can only be {_FORCE}, not {word!r}")
        digest, sent = self._digest(source), self._sent.get(source)
        if buffer.uri in self._going:
            return _result("ignored", "this solution is being submitted already")
        if sent and sent.digest == digest and time.monotonic() - sent.time < _DOUBLE_PRESS_SECONDS:
            return _result("ignored", "this text has just gone to your browser")
        # An offer to submit anyway holds only for the text that it was made for.
        is_forced = bool(word) and offered_for in (None, digest)
        cancelled = self._going[buffer.uri] = threading.Event()
        try:
            result = await self._check_and_send(buffer, source, digest, is_forced, cancelled)
        finally:
            cancelled.set()
            del self._going[buffer.uri]
        if not self.solutions.has_plugin:
            self.session.in_background(self._show(buffer, result))
        return result

    def _digest(self, source: Path) -> str:
        """A short text that changes with the solution, and with all that it includes or imports."""
        return f"{hash(tuple(self.runs.states.of(source).texts().values())):x}"

    async def _check_and_send(
        self, buffer: Buffer, source: Path, digest: str, is_forced: bool, cancelled: threading.Event
    ) -> Json:
        from kyopro.runs.kinds.test import Test

        text = "".join(buffer.wire.lines)
        await self.solutions.await_saving(self.solutions.sources(buffer))
        bundling = asyncio.create_task(self._bundle(source, text))
        try:
            # A user who submits anyway has no time to wait for the cases.
            report = None if is_forced else await self.runs.run(buffer, source, Test(needs_cases=False))
            if not (report or is_forced):
                return _result("cancelled", "not submitted: the run was stopped")
            objections = self._failures(source, report) if report else []
            submission = await bundling
        finally:
            bundling.cancel()
        if cancelled.is_set():
            return _result("cancelled", "not submitted: it was stopped")
        sent, present = self._sent.get(source), self._digest(source)
        if present != digest:
            return _stopped(["the text changed while it was checked"], submission.warnings, present)
        objections += submission.objections
        if sent and sent.was_taken and sent.digest == digest:
            objections.append("this same text was submitted before")
        if objections and not is_forced:
            return _stopped(objections, submission.warnings, digest)
        warnings = [*objections, *submission.warnings]
        if report and report["verdict"] == "RAN":
            warnings.append("no case with an expected output was run")
        state = self.runs.states.of(source)
        texts = state.texts()
        result = await self._send(buffer, source, submission, cancelled)
        if result["outcome"] != "cancelled":
            self.runs.states.hand_in(state, texts, _HANDED_IN[result["outcome"]])
            self._sent[source] = _Sent(digest, time.monotonic(), result["outcome"] == "submitted")
        return result | {"warnings": warnings}

    async def _bundle(self, source: Path, text: str) -> Submission:
        from kyopro.runs.kinds.submission import Preparing, SubmissionDetails
        from kyopro.runs.machine import RunRequest

        request = RunRequest(Preparing(text), source, self.solutions.at(source).settings)
        async with aclosing(self.runs.children.reports(request, source.parent)) as reports:
            last = [report async for report in reports][-1]
        if not isinstance(last.details, SubmissionDetails):
            raise KyoproError(f"not submitted: {last.error}")
        return last.details.submission

    def _failures(self, source: Path, report: Json) -> list[str]:
        """The objections from this run of the cases, and from earlier runs of the same text."""
        if report["verdict"] not in PASSING:
            return [f"{report['verdict']}: {report['summary']}"]
        state = self.runs.states.of(source)
        return [] if state.verdict in (None, "FAIL", *PASSING) else [f"{state.verdict}: {headline(state)}"]

    async def _send(self, buffer: Buffer, source: Path, submission: Submission, cancelled: threading.Event) -> Json:
        from kyopro.bundle.submission import NotHandedOverError, hand_to_extension, keep_for_upload

        reason = ""
        if submission.is_for_extension:
            port = self.solutions.settings(source).submit_port
            progress = WorkProgress(self.session, f"submit {buffer.uri}")
            await progress.begin(f"kyopro submit {source.name}", "waiting for the cph-submit extension…")
            try:
                taken = await asyncio.to_thread(hand_to_extension, submission, port, cancelled)
                return _result("submitted", f"{taken}; the verdict will be in your browser")
            except NotHandedOverError as error:
                reason = f" ({error})"
            finally:
                progress.end()
            if cancelled.is_set():
                return _result("cancelled", "not submitted: it was stopped")
        form, path = submission.judge.form, keep_for_upload(submission, source)
        place = "the page that is opening, and check the language there" if form else "the judge's form"
        # An editor may show only the start of a message.
        return _result("paste", f"not submitted yet; paste the copied bundle into {place}{reason}") | {
            "text": submission.text,
            "url": form or None,
            "withoutClipboard": f"not submitted: nothing could be copied; upload {path} at {form or 'the judge'}",
        }

    async def _show(self, buffer: Buffer, result: Json) -> None:
        """Do what a plugin would do with the result."""
        from kyopro.base.clipboard import copy

        session = self.session
        for warning in result["warnings"]:
            session.show(warning, WARNING)
        if result["outcome"] == "paste":
            try:
                await asyncio.to_thread(copy, result["text"])
            except MissingToolError:
                # The form stays closed, or the user would paste whatever the clipboard held before.
                return session.show(result["withoutClipboard"], WARNING)
            if result["url"]:
                session.in_background(open_page(session, result["url"]))
        if not (action := result.get("action")):
            return session.show(result["summary"])
        if not session.can("window", "show_message"):
            return session.show(f"{result['summary']}; to submit anyway, add the argument {_FORCE}", WARNING)
        question = {"type": WARNING, "message": f"kyopro: {result['summary']}", "actions": [{"title": action["title"]}]}
        if await session.connection.ask(types.WINDOW_SHOW_MESSAGE_REQUEST, question):
            await self._submit([buffer.uri, *action["arguments"]])
        return None


def _result(outcome: str, summary: str) -> Json:
    return {"outcome": outcome, "summary": summary, "warnings": []}


def _stopped(objections: Sequence[str], warnings: Sequence[str], digest: str) -> Json:
    action = {"title": "Submit anyway", "command": _COMMAND, "arguments": [_FORCE, digest]}
    summary = f"not submitted: {'; '.join(objections)}"
    return _result("stopped", summary) | {"action": action, "warnings": list(warnings)}
