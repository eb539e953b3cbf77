"""JSON-RPC over stdio, on pygls's protocol, with the guarantee that every request gets an answer."""

from __future__ import annotations

import asyncio
import json
import os
import re
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any, BinaryIO

from cattrs import Converter
from lsprotocol import types
from pygls.exceptions import (
    JsonRpcException,
    JsonRpcInvalidParams,
    JsonRpcInvalidRequest,
    JsonRpcParseError,
    JsonRpcServerNotInitialized,
)
from pygls.io_ import StdoutWriter
from pygls.lsp.server import LanguageServer
from pygls.protocol import JsonRPCRequestMessage, JsonRPCResponseMessage, LanguageServerProtocol

# A header may start in mid-line: after a length that was too short, the rest of that body precedes it.
_LENGTH = re.compile(rb"content-length:\s*(\d{1,9})\s*$", re.IGNORECASE)


class Connection(LanguageServerProtocol):
    def __init__(self, server: LanguageServer, converter: Converter) -> None:
        super().__init__(server, converter)
        self.converter = converter
        self.shapes: dict[str, type] = {}
        """The shapes of the requests whose parameters stay JSON. pygls would refuse some that editors send."""
        self.sent_as_json: set[str] = set()
        self.is_shut_down = False

    def get_message_type(self, method: str) -> type | None:
        """With no type for a method, pygls sends its parameters as they are."""
        return None if method in self.sent_as_json else super().get_message_type(method)

    def override(self, method: str, handler: Callable[[Any], object]) -> None:
        """Replaces one of pygls's own handlers. Those keep a future for every notification, and never free it."""
        self.fm.add_builtin_feature(method, handler)

    def tell(self, method: str, params: object) -> None:
        self.sent_as_json.add(method)
        with suppress(BrokenPipeError):
            self.notify(method, params)

    async def ask(self, method: str, params: object) -> Any:
        """Returns the editor's answer, or None if it refuses."""
        if params is not None:
            self.sent_as_json.add(method)
        with suppress(JsonRpcException):
            return await self.send_request_async(method, params)
        return None

    def receive(self, body: bytes) -> None:
        try:
            data = json.loads(body)
        except (ValueError, RecursionError):
            return self._refuse(None, JsonRpcParseError())
        if not isinstance(data, dict) or not isinstance(data.get("method", ""), str):
            return self._refuse(None, JsonRpcInvalidRequest())
        is_request = "id" in data and "method" in data
        if data.get("jsonrpc") != self.VERSION or (self.is_shut_down and is_request):
            return self._refuse(data.get("id"), JsonRpcInvalidRequest()) if is_request else None
        if not hasattr(self, "client_capabilities") and data.get("method") not in (types.INITIALIZE, types.EXIT):
            return self._refuse(data["id"], JsonRpcServerNotInitialized()) if is_request else None
        try:
            message = self._structured(data)
        except (JsonRpcException, ExceptionGroup, TypeError, AttributeError):
            return self._refuse(data["id"], JsonRpcInvalidParams()) if is_request else None
        self.is_shut_down |= data.get("method") == types.SHUTDOWN
        self.handle_message(message)
        return None

    def _structured(self, data: dict[str, Any]) -> Any:
        method = data.get("method")
        if method is None and "error" not in data:
            return JsonRPCResponseMessage(id=data.get("id", ""), jsonrpc=self.VERSION, result=data.get("result"))
        if "id" in data and method and (method in self.shapes or not self.get_message_type(method)):
            params = data.get("params")
            if method in self.shapes:
                params = self.converter.structure(params, self.shapes[method])
            return JsonRPCRequestMessage(id=data["id"], method=method, jsonrpc=self.VERSION, params=params)
        if method in (types.SHUTDOWN, types.EXIT):
            data.pop("params", None)
        return self.structure_message(data)

    def _refuse(self, message_id: Any, error: JsonRpcException) -> None:
        # This is the one private part of pygls in use. pygls has no public way to answer a request it cannot read.
        self._send_data({"jsonrpc": self.VERSION, "id": message_id, "error": error.to_response_error()})

    async def serve(self, on_message: Callable[[], None]) -> int:
        """Runs until the editor says `exit` or goes away. Returns the exit status."""
        loop = asyncio.get_running_loop()
        ended: asyncio.Future[int] = loop.create_future()

        def end(status: int) -> None:
            if not ended.done():
                ended.set_result(status)

        def take(body: bytes) -> None:
            on_message()
            try:
                self.receive(body)
            except BrokenPipeError:
                end(0)

        def read(stream: BinaryIO) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                while (body := _next_body(stream)) is not None:
                    loop.call_soon_threadsafe(take, body)
                loop.call_soon_threadsafe(end, 0)

        self.override(types.EXIT, lambda _: end(0 if self.is_shut_down else 1))
        # The protocol keeps the real streams to itself, so that no child process or stray print can touch them.
        incoming, outgoing = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.set_writer(StdoutWriter(outgoing))
        threading.Thread(target=read, args=(incoming,), daemon=True).start()
        return await ended


def _next_body(stream: BinaryIO) -> bytes | None:
    length = None
    while header := stream.readline():
        if found := _LENGTH.search(header):
            length = int(found[1])
        elif length is not None and not header.strip():
            return stream.read(length)
    return None
