"""The loopback server to which Competitive Companion posts problems, and from which cph-submit fetches code."""

from __future__ import annotations

import errno
import json
import socket
import sys
import threading
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from email.message import Message
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any

from kyopro.base.errors import KyoproError
from kyopro.problem.offers import claimed_offer, serving_offers

MAX_BODY_BYTES = 64 << 20
_MAX_CONNECTIONS = 64
_EXTENSION_ORIGINS = ("chrome-extension://", "moz-extension://", "safari-web-extension://")
_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "[::1]")

_Accept = Callable[[dict[str, Any]], None]
_Reply = tuple[HTTPStatus, str]


@contextmanager
def serving(port: int, accept: _Accept | None = None) -> Iterator[None]:
    """Serve the port, or raise OSError. `accept` takes each posted problem, and raises KyoproError to refuse one."""
    with ExitStack() as stack:
        # `localhost` may be IPv4 or IPv6, so both are served or neither is. A machine may lack IPv6 altogether.
        servers = [stack.enter_context(_Server(socket.AF_INET, "127.0.0.1", port, accept))]
        try:
            servers.append(stack.enter_context(_Server(socket.AF_INET6, "::1", port, accept)))
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise
        stack.enter_context(serving_offers(port))
        for server in servers:
            threading.Thread(target=server.serve_forever, args=(0.1,), daemon=True).start()
            stack.callback(server.shutdown)
        yield


class _Server(ThreadingHTTPServer):
    # On Windows, reusing the address would let two editors share the port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = _MAX_CONNECTIONS
    # The `server_bind` of HTTPServer looks up the host's name, which can take seconds.
    server_bind = TCPServer.server_bind

    def __init__(self, family: socket.AddressFamily, host: str, port: int, accept: _Accept | None) -> None:
        self.address_family, self.port, self.accept = family, port, accept
        self._connections: deque[socket.socket] = deque()
        super().__init__((host, port), _Handler)

    def process_request(self, request: Any, client_address: Any) -> None:
        """The oldest connection makes room, so that slow clients cannot keep the extension out."""
        self._connections.append(request)
        if len(self._connections) > _MAX_CONNECTIONS:
            with suppress(OSError):
                self._connections.popleft().shutdown(socket.SHUT_RDWR)
        super().process_request(request, client_address)


def _refusal_of_sender(headers: Message) -> _Reply | None:
    hosts = headers.get_all("Host", [])
    name, _, port = "".join(hosts).lower().rpartition(":")
    if len(hosts) != 1 or (name if port.isdigit() else hosts[0].lower()) not in _LOOPBACK_HOSTS:
        return HTTPStatus.FORBIDDEN, "the host must be localhost"
    if not all(origin.startswith(_EXTENSION_ORIGINS) for origin in headers.get_all("Origin", [])):
        return HTTPStatus.FORBIDDEN, "web pages may not talk to kyopro"
    return None


def _refusal_of_body(headers: Message) -> _Reply | None:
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
        self._reply(*(_refusal_of_sender(self.headers) or _refusal_of_body(self.headers) or self._take_problem()))

    def do_GET(self) -> None:
        if refusal := _refusal_of_sender(self.headers):
            self._reply(*refusal)
        elif self.path != "/getSubmit" or self.headers.get("cph-submit") != "true":
            # A web page cannot add that header without a preflight request, which is never granted.
            self._reply(HTTPStatus.NOT_FOUND, "there is nothing here")
        else:
            with claimed_offer(self.server.port) as offer:
                self._reply(HTTPStatus.OK, json.dumps({"empty": not offer, **offer}), "application/json")

    def _reply(self, status: HTTPStatus, text: str, kind: str = "text/plain") -> None:
        self.send_response(status)
        self.send_header("Content-Type", f"{kind}; charset=utf-8")
        self.send_header("Content-Length", str(len(body := text.encode("utf-8", "replace"))))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)

    def _take_problem(self) -> _Reply:
        if not self.server.accept:
            return HTTPStatus.SERVICE_UNAVAILABLE, "kyopro is not receiving problems on this port"
        try:
            message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            if not isinstance(message, dict) or "name" not in message:
                return HTTPStatus.BAD_REQUEST, "this is not a problem: it has no name"
            self.server.accept(message)
        except (ValueError, RecursionError, KyoproError) as error:
            return HTTPStatus.BAD_REQUEST, f"this is not a problem: {error}"
        return HTTPStatus.OK, ""

    def log_message(self, *_: object, **__: object) -> None:
        """Nothing is logged: a request carries the cookies of unrelated sites."""
