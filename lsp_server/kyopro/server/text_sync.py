"""Following the editor's documents and settings."""

from pathlib import Path
from typing import Any

from lsprotocol import types

from kyopro.base.settings import Settings
from kyopro.server.buffers import Buffer, path_of
from kyopro.server.session import Session


class TextSync:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.buffers = session.buffers
        self._initial_options: dict[str, object] = {}
        session.notification(types.TEXT_DOCUMENT_DID_OPEN, self._open)
        session.notification(types.TEXT_DOCUMENT_DID_CHANGE, self._change)
        session.notification(types.TEXT_DOCUMENT_DID_CLOSE, self._close)
        session.feature(types.INITIALIZE, self._initialize)
        session.feature(types.INITIALIZED, lambda _: self._configured())
        session.feature(types.TEXT_DOCUMENT_DID_SAVE, self._save)
        session.feature(types.WORKSPACE_DID_CHANGE_CONFIGURATION, self._configure)

    def _initialize(self, params: types.InitializeParams) -> None:
        encoding = self.session.server.workspace.position_encoding or types.PositionEncodingKind.Utf16
        self.buffers.encoding = types.PositionEncodingKind(encoding).value
        folder = params.root_uri or next((it.uri for it in params.workspace_folders or ()), None)
        self.session.root = path_of(folder) if folder else Path(params.root_path) if params.root_path else None
        self.session.editor_name = params.client_info.name if params.client_info else ""
        self._initial_options = _unwrapped(params.initialization_options)
        self.session.libraries.configure(self._initial_options)

    def _configure(self, params: types.DidChangeConfigurationParams) -> None:
        options = _unwrapped(params.settings)
        # Some editors send every server the same settings, or none.
        if isinstance(params.settings, dict) and ("kyopro" in params.settings or set(options) & set(Settings._fields)):
            self.session.libraries.configure(self._initial_options | options)
            self._configured()

    def _configured(self) -> None:
        for callback in self.session.on_configured:
            callback()
        for buffer in self.buffers.open.values():
            self._changed(buffer)

    def _open(self, params: types.DidOpenTextDocumentParams) -> None:
        item = params.text_document
        language_id = getattr(item.language_id, "value", item.language_id)
        buffer = Buffer(item.uri, item.text, language_id, item.version, self.buffers.encoding)
        self.buffers.open[item.uri] = self.buffers.last = buffer
        self._changed(buffer)

    def _change(self, params: types.DidChangeTextDocumentParams) -> None:
        buffer = self.buffers.open.get(params.text_document.uri)
        if not buffer:
            return
        for change in params.content_changes:
            if isinstance(change, types.TextDocumentContentChangePartial):
                ends = (
                    buffer.wire.read_position(it.line, it.character) for it in (change.range.start, change.range.end)
                )
                start, end = sorted(ends)
                buffer.replace(start, end, change.text)
            else:
                buffer.replace_all(change.text)
        buffer.version = params.text_document.version
        self.buffers.last = buffer
        self._changed(buffer)

    def _changed(self, buffer: Buffer) -> None:
        for callback in self.session.on_changed:
            callback(buffer)

    def _save(self, params: types.DidSaveTextDocumentParams) -> None:
        # The saved file may be a header that the others include.
        for buffer in self.buffers.open.values():
            buffer.rescan_headers()
            self._changed(buffer)
        if saved := self.buffers.open.get(params.text_document.uri):
            for callback in self.session.on_saved:
                callback(saved)

    def _close(self, params: types.DidCloseTextDocumentParams) -> None:
        if buffer := self.buffers.open.pop(params.text_document.uri, None):
            if buffer is self.buffers.last:
                self.buffers.last = next(reversed(self.buffers.open.values()), None)
            for callback in self.session.on_closed:
                callback(buffer)


def _unwrapped(options: Any) -> dict[str, object]:
    inner = options.get("kyopro", options) if isinstance(options, dict) else None
    return inner if isinstance(inner, dict) else {}
