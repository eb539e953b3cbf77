"""`Listener`: saves the problems that Competitive Companion posts, and waits for its port if it is taken."""

from __future__ import annotations

import errno
import threading
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from queue import SimpleQueue
from typing import Any, Literal, NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.base.text.edits import Position
from kyopro.problem.details import from_companion, samples_in
from kyopro.problem.loopback import serving
from kyopro.problem.receiving.preparing import precompile_template
from kyopro.problem.receiving.saving import save_problem

_RETRY_SECONDS = 0.3

State = Literal["listening", "waiting", "off"]


class Received(NamedTuple):
    source: Path
    cursor: Position | None
    """Where typing starts, if the source is new."""
    is_first: bool
    is_last: bool
    """`is_first` and `is_last` place the problem among those that one click sent."""


class Listener:
    """Receives problems into `folder`. The callbacks are called from its own threads.

    `on_received` gets each problem, in the order of arrival, and `on_error` a message for the user. The state is
    `waiting` while another program holds the port. `folder` and `settings` may be replaced while it runs.
    """

    def __init__(
        self,
        folder: Path,
        settings: Settings,
        on_received: Callable[[Received], object],
        on_error: Callable[[str], object],
        on_state: Callable[[State], object],
    ) -> None:
        self.folder = folder
        self.settings = settings
        self.port = settings.listen_port
        self._on_received, self._on_error, self._on_state = on_received, on_error, on_state
        self._stopping = threading.Event()
        self._messages: SimpleQueue[dict[str, Any] | None] = SimpleQueue()
        self._server = threading.Thread(target=self._serve, daemon=True)
        self._saver = threading.Thread(target=self._save_all, daemon=True)

    def start(self) -> None:
        """Start the threads and return at once. A listener starts only once."""
        self._server.start()
        self._saver.start()

    def stop(self) -> None:
        """Free the port, and save what has already been accepted."""
        self._stopping.set()
        self.wait()
        self._messages.put(None)
        if self._saver.is_alive() and threading.current_thread() is not self._saver:
            self._saver.join()

    def wait(self) -> None:
        """Wait until the listener is stopped, or gives up on a port that it may not use."""
        while self._server.is_alive() and threading.current_thread() is not self._server:
            self._server.join(0.2)

    def _serve(self) -> None:
        has_waited = False
        while not self._stopping.is_set():
            try:
                with serving(self.port, self._accept):
                    self._on_state("listening")
                    self._stopping.wait()
            except OSError as error:
                if error.errno != errno.EADDRINUSE:
                    self._on_error(f"cannot listen on port {self.port}: {error.strerror}")
                    self._on_state("off")
                    return
                if not has_waited:
                    self._on_state("waiting")
                has_waited = True
                self._stopping.wait(_RETRY_SECONDS)

    def _accept(self, message: dict[str, Any]) -> None:
        """Files are written by another thread, as the extension gives up after half a second."""
        from_companion(message, None)
        samples_in(message, None)
        self._messages.put(message)

    def _save_all(self) -> None:
        precompile_template(self.folder, self.settings)
        saved: Counter[str] = Counter()
        while (message := self._messages.get()) is not None:
            try:
                source, cursor = save_problem(message, self.folder, self.settings)
            except (KyoproError, OSError) as error:
                self._on_error(f"a received problem was not saved: {error}")
                continue
            batch = message.get("batch")
            if not isinstance(batch, dict) or not isinstance(batch.get("id"), str):
                self._on_received(Received(source, cursor, is_first=True, is_last=True))
                continue
            saved[batch["id"]] += 1
            count = saved[batch["id"]]
            self._on_received(Received(source, cursor, is_first=count == 1, is_last=count == batch.get("size")))
