"""The loopback server to which Competitive Companion posts problems."""

from __future__ import annotations

import errno
import json
import socket
import sys
import threading
from collections import Counter, deque
from collections.abc import Callable
from contextlib import ExitStack, suppress
from email.message import Message
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from queue import SimpleQueue
from socketserver import TCPServer
from typing import Any, Literal, NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.base.text.edits import Position
from kyopro.problem.details import from_companion, samples_in
from kyopro.problem.receiving.saving import save_problem

MAX_BODY_BYTES = 64 << 20
_RETRY_SECONDS = 0.3
_MAX_CONNECTIONS = 64
_EXTENSION_ORIGINS = ("chrome-extension://", "moz-extension://", "safari-web-extension://")
_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")

State = Literal["listening", "waiting", "off"]


class Received(NamedTuple):
    source: Path
    cursor: Position | None
    """Where typing starts, if the source is new."""
    is_first: bool
    is_last: bool
    """These two place the problem among those that one click sent."""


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
                with ExitStack() as servers:
                    self._start_servers(servers)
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

    def _start_servers(self, stack: ExitStack) -> None:
        """Listen on IPv4 and IPv6 or on neither, since `localhost` may be either.

        A machine may lack IPv6 altogether.
        """
        servers = [stack.enter_context(_Server(socket.AF_INET, "127.0.0.1", self.port, self._messages.put))]
        try:
            servers.append(stack.enter_context(_Server(socket.AF_INET6, "::1", self.port, self._messages.put)))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise
        for server in servers:
            threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
            stack.callback(server.shutdown)

    def _save_all(self) -> None:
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


class _Server(ThreadingHTTPServer):
    # On Windows, reusing the address would let two editors share the port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = _MAX_CONNECTIONS
    # The `server_bind` of HTTPServer looks up the host's name, which can take seconds.
    server_bind = TCPServer.server_bind

    def __init__(
        self, family: socket.AddressFamily, host: str, port: int, accept: Callable[[dict[str, Any]], None]
    ) -> None:
        self.address_family, self.accept = family, accept
        self._connections: deque[socket.socket] = deque()
        super().__init__((host, port), _Handler)

    def process_request(self, request: Any, client_address: Any) -> None:
        """The oldest connection makes room, so that slow clients cannot keep the extension out."""
        self._connections.append(request)
        if len(self._connections) > _MAX_CONNECTIONS:
            with suppress(OSError):
                self._connections.popleft().shutdown(socket.SHUT_RDWR)
        super().process_request(request, client_address)


def _refusal(headers: Message) -> tuple[HTTPStatus, str] | None:
    hosts = headers.get_all("Host", [])
    name, _, port = "".join(hosts).lower().rpartition(":")
    if len(hosts) != 1 or (name if port.isdigit() else hosts[0].lower()) not in _LOOPBACK_HOSTS:
        return HTTPStatus.FORBIDDEN, "the host must be localhost"
    if not all(origin.startswith(_EXTENSION_ORIGINS) for origin in headers.get_all("Origin", [])):
        return HTTPStatus.FORBIDDEN, "web pages may not send problems"
    if headers.get_content_type() != "application/json":
        return HTTPStatus.UNSUPPORTED_MEDIA_TYPE, "the content type must be application/json"
    length = headers.get("Content-Length", "")
    if not (length.isascii() and length.isdigit()):
        return HTTPStatus.LENGTH_REQUIRED, "a Content-Length is needed"
    if len(length) > 12 or int(length) > MAX_BODY_BYTES:
        return HTTPStatus.REQUEST_ENTITY_TOO_LARGE, "the problem is over the limit of 64 MB"
    return None


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    timeout = 10

    def handle(self) -> None:
        with suppress(OSError):
            super().handle()
            # Closing with a refused body unread would reset the connection, and lose our reply.
            self.connection.shutdown(socket.SHUT_WR)
            while self.connection.recv(1 << 16):
                pass

    def do_POST(self) -> None:
        status, text = _refusal(self.headers) or self._take_problem()
        self.send_response(status)
        self.send_header("Content-Type", "text/plain; charset=utf-8")
        self.send_header("Content-Length", str(len(body := text.encode("utf-8", "replace"))))
        self.end_headers()
        self.wfile.write(body)

    def _take_problem(self) -> tuple[HTTPStatus, str]:
        """Files are written by another thread, as the extension gives up after half a second."""
        try:
            message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if not isinstance(message, dict) or "name" not in message:
                return HTTPStatus.BAD_REQUEST, "this is not a problem: it has no name"
            from_companion(message, None)
            samples_in(message, None)
        except (ValueError, RecursionError, KyoproError) as error:
            return HTTPStatus.BAD_REQUEST, f"this is not a problem: {error}"
        self.server.accept(message)
        return HTTPStatus.OK, ""

    def log_message(self, *_: object, **__: object) -> None:
        """Nothing is logged: a request carries the cookies of unrelated sites."""
