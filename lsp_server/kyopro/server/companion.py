"""Listening for Competitive Companion inside the server, where the user has turned it on."""

from __future__ import annotations

import asyncio
from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.assist.protocol import Json
from kyopro.errors import KyoproError
from kyopro.library.templates import place_in_main
from kyopro.server.session import ERROR, Session

if TYPE_CHECKING:
    from kyopro.receive.listener import Listener

# A contest's problems come one after another, and the first should stay in front.
_SAME_BATCH_SECONDS = 0.7


class Companion:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._listener: Listener | None = None
        self._batch: list[Path] = []
        self._timer: asyncio.TimerHandle | None = None
        session.on_configured.append(self._follow_settings)

    def _follow_settings(self) -> None:
        root = self.session.root or Path.cwd()
        settings = self.session.libraries.settings_for(root, fresh=True)
        if self._listener and (not settings.listen or settings.listen_port != self._listener.port):
            self.stop()
        if self._listener:
            self._listener.folder, self._listener.settings = settings.listen_dir or root, settings
        elif settings.listen:
            from kyopro.receive.listener import Listener

            soon = asyncio.get_running_loop().call_soon_threadsafe
            self._listener = Listener(
                settings.listen_dir or root,
                settings,
                on_source=lambda source: soon(self._received, source),
                on_error=lambda message: soon(self.session.show, message, ERROR),
                on_state=lambda is_ours: (
                    is_ours and soon(self.session.show, f"listening on port {settings.listen_port}")
                ),
            )
            self._listener.start()

    def _received(self, source: Path) -> None:
        if not self._batch:
            self.session.in_background(self.session.open(source, self._start_of_work(source)))
        self._batch.append(source)
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(_SAME_BATCH_SECONDS, self._announce)

    def _start_of_work(self, source: Path) -> Json | None:
        try:
            buffer = self.session.buffers.require(str(source))
            cursor = place_in_main(self.session.document(buffer))[1]
        except KyoproError:
            return None
        return cursor and buffer.wire.range(cursor, cursor)

    def _announce(self) -> None:
        self.session.show(f"received {', '.join(source.name for source in self._batch)}")
        self.session.refresh_lenses()
        self._batch = []

    def stop(self) -> None:
        if self._listener:
            self._listener.stop()
            self._listener = None
