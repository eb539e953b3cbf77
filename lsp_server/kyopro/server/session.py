"""What all handlers share: the connection, the open buffers, the libraries and what the editor can do."""

from __future__ import annotations

import asyncio
import inspect
import logging
from collections.abc import Callable, Coroutine, Sequence
from pathlib import Path
from typing import Any

from lsprotocol import types
from pygls.exceptions import JsonRpcException, JsonRpcInternalError, JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer

from kyopro import __version__
from kyopro.assist.cursor import Cursor
from kyopro.assist.libraries import Libraries, Library
from kyopro.assist.protocol import Json
from kyopro.errors import KyoproError
from kyopro.library.document import Document
from kyopro.server.buffers import Buffer, Buffers, uri_of
from kyopro.server.connection import Connection

Handler = Callable[[Any], Any]
Command = Callable[[Sequence[Any]], Any]
ERROR, WARNING, INFO = types.MessageType.Error, types.MessageType.Warning, types.MessageType.Info
_log = logging.getLogger("kyopro")


class Session:
    def __init__(self) -> None:
        self.server = LanguageServer("kyopro", __version__, protocol_cls=Connection)
        assert isinstance(self.server.protocol, Connection)
        self.connection = self.server.protocol
        self.buffers = Buffers()
        self.libraries = Libraries(lambda warning: self.show(warning, WARNING))
        self.root: Path | None = None
        self.on_configured: list[Callable[[], None]] = []
        self._tasks: set[asyncio.Task[object]] = set()
        self._commands: dict[str, Command] = {}
        self.connection.override(types.WORKSPACE_EXECUTE_COMMAND, self._execute)

    def can(self, *path: str) -> Any:
        """A client capability, by its path of snake_case names; None where it is absent."""
        value: Any = self.connection.client_capabilities
        for name in path:
            value = value.get(name) if isinstance(value, dict) else getattr(value, name, None)
        return value

    def show(self, message: str, kind: types.MessageType = INFO) -> None:
        self.server.window_show_message(types.ShowMessageParams(kind, f"kyopro: {message}"))

    def library(self, buffer: Buffer) -> Library:
        return self.libraries.library_for(buffer.path, buffer.language)

    def document(self, buffer: Buffer) -> Document:
        return buffer.document(self.library(buffer).catalogue)

    def fresh_document(self, buffer: Buffer) -> Document:
        return buffer.document(self.libraries.fresh_catalogue(buffer.path, buffer.language))

    def place(self, uri: str, line: int, character: int) -> tuple[Buffer, Cursor, Library]:
        buffer = self.buffers.open.get(uri) or self.buffers.find(uri)
        if not buffer:
            raise KyoproError("the document is not open")
        library = self.library(buffer)
        library.refresh_if_small()
        return buffer, Cursor(buffer.document(library.catalogue), buffer.wire.read_position(line, character)), library

    def buffer(self, name: str | None) -> Buffer:
        return self.buffers.require(name, self.root)

    def saved_file(self, name: str | None) -> tuple[Buffer, Path]:
        buffer = self.buffer(name)
        if not buffer.path:
            raise KyoproError("save this document as a file first")
        return buffer, buffer.path

    async def open(self, path: Path, selection: Json | None = None) -> None:
        params = {"uri": uri_of(path), "takeFocus": True} | ({"selection": selection} if selection else {})
        can_show = self.can("window", "show_document", "support")
        if not can_show or not await self.connection.ask(types.WINDOW_SHOW_DOCUMENT, params):
            self.show(f"see {path}")

    def refresh_lenses(self) -> None:
        if self.can("workspace", "code_lens", "refresh_support"):
            self.in_background(self.connection.ask(types.WORKSPACE_CODE_LENS_REFRESH, None))

    def in_background(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        # The event loop holds its tasks only weakly.
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def feature(self, method: str, handler: Handler, options: object = None) -> None:
        """A text that is over a limit simply gets no help; its diagnostics say why."""

        def guarded(params: Any) -> Any:
            try:
                return handler(params)
            except KyoproError:
                return None
            except Exception as error:
                raise _as_reply(error, is_json=not hasattr(params, "__attrs_attrs__")) from error

        self.server.feature(method, options)(guarded)

    def command(self, name: str, handler: Command) -> None:
        self._commands[name] = handler
        # pygls advertises the commands that it knows.
        self.server.command(name)(lambda: None)

    async def _execute(self, params: types.ExecuteCommandParams) -> Any:
        if params.command not in self._commands:
            raise JsonRpcInvalidParams(f"no command {params.command}")
        try:
            result = self._commands[params.command](params.arguments or [])
            return await result if inspect.isawaitable(result) else result
        except (KyoproError, OSError) as error:
            self.show(str(error), ERROR)
            return None
        except Exception as error:
            raise _as_reply(error, is_json=False) from error


def _as_reply(error: Exception, is_json: bool) -> JsonRpcException:
    """The traceback goes to the log, not to the user."""
    if is_json and isinstance(error, KeyError | TypeError | AttributeError | ValueError):
        return JsonRpcInvalidParams(f"invalid parameters: {error!r}")
    _log.exception("internal error")
    return JsonRpcInternalError(f"kyopro: internal error: {error!r}")
