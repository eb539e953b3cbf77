"""Diagnostics, published after a pause in typing and when a library changes."""

import asyncio
import time
from collections.abc import Sequence

from lsprotocol import types

from kyopro.base.errors import KyoproError
from kyopro.base.text.edits import Diagnostic, Position
from kyopro.editing.diagnostics import problems_in
from kyopro.editing.protocol import Json
from kyopro.server.buffers import Buffer
from kyopro.server.session import Session

_DIAGNOSTICS_PAUSE = 0.2
_INDEXING_PAUSE = 0.02
_SLICE = 0.001
_POLL = 0.25
# Nobody is waiting for the library once the editor has been silent this long.
_ASLEEP_AFTER = 30.0


class Diagnostics:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.compiler_diagnostics: dict[str, tuple[Sequence[str], list[Json]]] = {}
        """The diagnostics of each buffer's last run, with the lines that it read. They hold until those change."""
        self._heard_at = time.monotonic()
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._checked_with: dict[str, object] = {}
        session.on_changed.append(self._changed)
        session.on_closed.append(lambda buffer: self._closed(buffer.uri))

    def heard(self) -> None:
        self._heard_at = time.monotonic()

    def _changed(self, buffer: Buffer) -> None:
        if buffer.uri not in self._checked_with:
            # The first check reads the whole file, which is better done now than during the first keystrokes.
            self.publish(buffer)
            return
        if timer := self._timers.get(buffer.uri):
            timer.cancel()
        self._timers[buffer.uri] = asyncio.get_running_loop().call_later(_DIAGNOSTICS_PAUSE, self.publish, buffer)

    def _closed(self, uri: str) -> None:
        if timer := self._timers.pop(uri, None):
            timer.cancel()
        self._checked_with.pop(uri, None)
        self.compiler_diagnostics.pop(uri, None)
        self.session.connection.tell(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, {"uri": uri, "diagnostics": []})

    def publish(self, buffer: Buffer) -> None:
        library = self.session.library(buffer)
        library.refresh_if_small()
        self._checked_with[buffer.uri] = library.owners
        try:
            problems = problems_in(buffer.document(library.catalogue), library)
        except KyoproError as error:
            start = Position((error.line or 1) - 1 if error.path in (None, buffer.path) else 0, 0)
            problems = [Diagnostic(start, start, f"kyopro is off for this file: {error.message}", False)]
        lines, from_run = self.compiler_diagnostics.get(buffer.uri, ((), []))
        diagnostics = [*map(buffer.wire.diagnostic, problems), *(from_run if lines is buffer.wire.lines else ())]
        params = {"uri": buffer.uri, "version": buffer.version, "diagnostics": diagnostics}
        self.session.connection.tell(types.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS, params)

    async def keep_libraries_fresh(self) -> None:
        while True:
            silence = time.monotonic() - self._heard_at
            if silence < _INDEXING_PAUSE:
                await asyncio.sleep(_INDEXING_PAUSE)
            elif silence < _ASLEEP_AFTER and self.session.libraries.work(_SLICE):
                # A real sleep, so that the thread that reads requests gets its turn.
                await asyncio.sleep(0.0001)
            else:
                for buffer in self.session.buffers.open.values() if silence < _ASLEEP_AFTER else ():
                    owners = self.session.library(buffer).owners
                    if self._checked_with.get(buffer.uri, owners) is not owners:
                        self.publish(buffer)
                await asyncio.sleep(_POLL)
