"""What all handlers share: the connection, the open buffers, the libraries and what the editor can do."""

from __future__ import annotations

import asyncio
import inspect
import logging
from collections.abc import Callable, Coroutine, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from lsprotocol import types
from pygls.exceptions import JsonRpcInternalError, JsonRpcInvalidParams
from pygls.lsp.server import LanguageServer

from kyopro import __version__
from kyopro.base.errors import KyoproError
from kyopro.base.text.edits import Position
from kyopro.editing.cursor import Cursor, cursor_at
from kyopro.editing.libraries import Libraries, Library
from kyopro.editing.protocol import Json
from kyopro.library.document import Document
from kyopro.library.templates import place_in_main
from kyopro.server.buffers import Buffer, Buffers, uri_of
from kyopro.server.connection import Connection

Params = TypeVar("Params")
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
        self.editor_name = ""
        self.on_configured: list[Callable[[], None]] = []
        self.on_changed: list[Callable[[Buffer], None]] = []
        """These are called after an edit, after opening, and after anything else that may change what a text means."""
        self.on_saved: list[Callable[[Buffer], None]] = []
        self.on_closed: list[Callable[[Buffer], None]] = []
        self.on_received: list[Callable[[Path], None]] = []
        self._tasks: set[asyncio.Task[object]] = set()
        self._commands: dict[str, Command] = {}
        self.connection.override(types.WORKSPACE_EXECUTE_COMMAND, self._execute)

    def can(self, *path: str) -> Any:
        """The client capability at this path of snake_case names, or None if the client lacks it."""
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
        return (
            buffer,
            cursor_at(buffer.document(library.catalogue), buffer.wire.read_position(line, character)),
            library,
        )

    def buffer(self, name: str | None) -> Buffer:
        return self.buffers.require(name, self.root, lambda folder: self.libraries.settings_for(folder).encoding)

    def saved_file(self, name: str | None) -> tuple[Buffer, Path]:
        buffer = self.buffer(name)
        if not buffer.path:
            raise KyoproError("save this document as a file first")
        return buffer, buffer.path

    async def open(self, path: Path, cursor: Json | None = None) -> None:
        params: Json = {"uri": uri_of(path), "takeFocus": True}
        if cursor:
            params["selection"] = {"start": cursor, "end": cursor}
        if not await self.show_document(params):
            self.show(f"see {path}")

    def start_of_work(self, path: Path, cursor: Position | None = None) -> Json | None:
        """Where typing starts in a program: at the cursor that its template gave, or else in `main`."""
        with suppress(KyoproError):
            buffer = self.buffer(str(path))
            cursor = cursor or place_in_main(self.document(buffer))[1]
            return cursor and buffer.wire.position(cursor)
        return None

    async def show_document(self, params: Json) -> bool:
        can_show = self.can("window", "show_document", "support")
        reply = can_show and await self.connection.ask(types.WINDOW_SHOW_DOCUMENT, params)
        return isinstance(reply, dict) and reply.get("success") is True

    def refresh_lenses(self) -> None:
        if self.can("workspace", "code_lens", "refresh_support"):
            self.in_background(self.connection.ask(types.WORKSPACE_CODE_LENS_REFRESH, None))

    def in_background(self, work: Coroutine[Any, Any, object]) -> None:
        task = asyncio.create_task(work)
        # The event loop holds its tasks only weakly.
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.show(str(error) if isinstance(error, KyoproError | OSError) else _logged(error), ERROR)

    def feature(self, method: str, handler: Callable[[Any], object], options: object = None) -> None:
        self.server.feature(method, options)(_guarded(handler))

    def request(
        self, method: str, shape: type[Params], handler: Callable[[Params], object], options: object = None
    ) -> None:
        """Register a request whose parameters stay JSON. Parameters of another shape never reach the handler."""
        self.connection.shapes[method] = shape
        self.feature(method, handler, options)

    def notification(self, method: str, handler: Callable[[Any], object]) -> None:
        """Register a handler in place of pygls's own."""
        self.connection.override(method, _guarded(handler))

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
            raise JsonRpcInternalError(f"kyopro: {_logged(error)}") from error


def _guarded(handler: Callable[[Any], object]) -> Callable[[Any], object]:
    def guarded(params: Any) -> object:
        try:
            return handler(params)
        except KyoproError:
            # A text that is over a limit simply gets no help; its diagnostics say why.
            return None
        except Exception as error:
            raise JsonRpcInternalError(f"kyopro: {_logged(error)}") from error

    return guarded


def _logged(error: BaseException) -> str:
    """The traceback goes to the log, and one line to the user."""
    _log.error("internal error", exc_info=error)
    return f"internal error: {error!r}"
