"""Listening for Competitive Companion inside the server, where the user has turned it on."""

from __future__ import annotations

import asyncio
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from kyopro.base.errors import UsageError
from kyopro.base.settings import Settings
from kyopro.editing.command_arguments import text_argument
from kyopro.server.buffers import uri_of
from kyopro.server.session import ERROR, WARNING, Session

if TYPE_CHECKING:
    from kyopro.problem.receiving.listener import Listener, Received, State

# The extension skips a page that it cannot read, so a contest may never be complete.
_ANNOUNCE_SECONDS = 3.0


class Companion:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._listener: Listener | None = None
        self._is_wanted: bool | None = None
        """The choice that the listen command made, which overrides the setting."""
        self._unannounced: list[str] = []
        self._timer: asyncio.TimerHandle | None = None
        session.on_configured.append(self._follow_settings)
        session.command("kyopro.listen", self._listen)

    def _listen(self, arguments: Sequence[Any]) -> None:
        word = text_argument(arguments, 0) or "on"
        if word not in ("on", "off"):
            raise UsageError(f"kyopro.listen takes on or off, not {word!r}")
        self._is_wanted = word == "on"
        self._follow_settings()

    def _follow_settings(self) -> None:
        root = self.session.root or Path.cwd()
        settings = self.session.libraries.settings_for(root, fresh=True)
        is_wanted = settings.listen if self._is_wanted is None else self._is_wanted
        if self._listener and (not is_wanted or settings.listen_port != self._listener.port):
            self.stop()
            self._tell_state("off", settings.listen_port)
        if not is_wanted:
            return
        from kyopro.problem.receiving.listener import Listener

        folder, settings = settings.listen_dir or root, self._with_usable_pattern(settings)
        if self._listener:
            self._listener.folder, self._listener.settings = folder, settings
            return
        soon = asyncio.get_running_loop().call_soon_threadsafe
        listener = self._listener = Listener(
            folder,
            settings,
            on_received=lambda received: soon(self._received, received),
            on_error=lambda message: soon(self.session.show, message, ERROR),
            on_state=lambda state: soon(state_changed, state),
        )

        def state_changed(state: State) -> None:
            if listener is self._listener:
                if state == "off":
                    self.stop()
                self._tell_state(state, listener.port)

        listener.start()

    def _with_usable_pattern(self, settings: Settings) -> Settings:
        from kyopro.problem.receiving.paths import check_pattern

        try:
            check_pattern(settings.listen_path)
        except UsageError as error:
            self.session.show(f"listen_path: {error}; the default applies", WARNING)
            return settings._replace(listen_path="")
        return settings

    def _tell_state(self, state: State, port: int) -> None:
        message = {
            "listening": f"listening on port {port}",
            "waiting": f"another window or program holds port {port}; this one takes over when it is free",
            "off": "not listening for problems",
        }[state]
        if self.session.can("experimental", "kyopro", "listening"):
            folder = self._listener and os.path.abspath(self._listener.folder)
            params = {"state": state, "port": port, "folder": folder, "message": message}
            self.session.connection.tell("kyopro/listening", params)
        else:
            self.session.show(message)

    def _received(self, received: Received) -> None:
        source, start = received.source, self.session.start_of_work(received.source, received.cursor)
        if received.is_first:
            self.session.in_background(self.session.open(source, start))
        if self.session.can("experimental", "kyopro", "listening"):
            params = {"uri": uri_of(source), "cursor": start, "isFirst": received.is_first}
            self.session.connection.tell("kyopro/received", params)
        for callback in self.session.on_received:
            callback(source)
        self._unannounced.append(source.name if source.name not in self._unannounced else str(source))
        if self._timer:
            self._timer.cancel()
        delay = 0 if received.is_last else _ANNOUNCE_SECONDS
        self._timer = asyncio.get_running_loop().call_later(delay, self._announce)

    def _announce(self) -> None:
        self.session.show(f"received {', '.join(self._unannounced)}")
        self.session.refresh_lenses()
        self._unannounced = []

    def stop(self) -> None:
        if self._listener:
            self._listener.stop()
            self._listener = None
