"""JSON-RPC over stdio, on pygls's protocol, with the guarantee that every request gets an answer."""

from __future__ import annotations

import asyncio
import json
import os
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, BinaryIO

from lsprotocol import types
from pygls.exceptions import (
    JsonRpcException,
    JsonRpcInvalidParams,
    JsonRpcInvalidRequest,
    JsonRpcParseError,
    JsonRpcServerNotInitialized,
)
from pygls.io_ import StdoutWriter
from pygls.protocol import JsonRPCNotification, JsonRPCRequestMessage, JsonRPCResponseMessage, LanguageServerProtocol

# Searched for, not matched: after a length that was too short, the rest of that body precedes the next header.
_LENGTH = re.compile(rb"content-length:\s*(\d{1,9})\s*$", re.IGNORECASE)


class Connection(LanguageServerProtocol):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.shapes: dict[str, type] = {}
        """Of the requests whose parameters stay JSON. pygls would refuse some that editors send."""

    def override(self, method: str, handler: Callable[[Any], object]) -> None:
        """Replaces one of pygls's own handlers, which also keep a future for every notification, for ever."""
        self.fm.add_builtin_feature(method, handler)

    def tell(self, method: str, params: object) -> None:
        with suppress(BrokenPipeError):
            self._send_data(JsonRPCNotification(method=method, jsonrpc=self.VERSION, params=params))

    async def ask(self, method: str, params: object) -> Any:
        """None if the editor refuses."""
        request_id = os.urandom(8).hex()
        reply = self._request_futures[request_id] = Future[Any]()
        message = {"jsonrpc": self.VERSION, "id": request_id, "method": method}
        self._send_data(message if params is None else message | {"params": params})
        with suppress(JsonRpcException):
            return await asyncio.wrap_future(reply)
        return None

    def receive(self, body: bytes) -> None:
        try:
            data = json.loads(body)
        except (ValueError, RecursionError):
            return self._refuse(None, JsonRpcParseError())
        if not isinstance(data, dict) or not isinstance(data.get("method", ""), str):
            return self._refuse(None, JsonRpcInvalidRequest())
        is_request = "id" in data and "method" in data
        if data.get("jsonrpc") != self.VERSION or (self._shutdown and is_request):
            return self._refuse(data.get("id"), JsonRpcInvalidRequest()) if is_request else None
        if not hasattr(self, "client_capabilities") and data.get("method") not in (types.INITIALIZE, types.EXIT):
            return self._refuse(data["id"], JsonRpcServerNotInitialized()) if is_request else None
        try:
            message = self._structured(data)
        except (JsonRpcException, ExceptionGroup, TypeError, AttributeError):
            return self._refuse(data["id"], JsonRpcInvalidParams()) if is_request else None
        self.handle_message(message)
        return None

    def _structured(self, data: dict[str, Any]) -> Any:
        method = data.get("method")
        if method is None and "error" not in data:
            return JsonRPCResponseMessage(id=data.get("id", ""), jsonrpc=self.VERSION, result=data.get("result"))
        if "id" in data and method and (method in self.shapes or not self.get_message_type(method)):
            params = data.get("params")
            if method in self.shapes:
                params = self._converter.structure(params, self.shapes[method])
            return JsonRPCRequestMessage(id=data["id"], method=method, jsonrpc=self.VERSION, params=params)
        if method in (types.SHUTDOWN, types.EXIT):
            data.pop("params", None)
        return self.structure_message(data)

    def _refuse(self, message_id: Any, error: JsonRpcException) -> None:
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

        self.override(types.EXIT, lambda _: end(0 if self._shutdown else 1))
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
