"""Which solution a command is about, which files its run reads, and whether the editor has saved them."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from kyopro.base.errors import KyoproError
from kyopro.base.settings import Settings
from kyopro.base.text.encodings import has_legacy_bytes
from kyopro.base.text.files import file_stamp, read_source
from kyopro.base.text.lines import split_lines
from kyopro.editing.command_arguments import text_argument
from kyopro.problem.helpers import solution_of
from kyopro.problem.solution import Solution
from kyopro.server.buffers import Buffer, path_of, plain_text, uri_of
from kyopro.server.session import Session

_SAVE_SECONDS = 1.0
# A plugin always saves before a run, but a busy editor may take a while.
_PLUGIN_SAVE_SECONDS = 5.0
_POLL_SECONDS = 0.05


class Solutions:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._used: dict[Path, None] = {}
        """The solutions that the user has run a command on. The latest comes last."""
        self._when_saved: dict[str, tuple[Sequence[str], object]] = {}
        """Each buffer's lines and its file's stamp when it was opened or last saved."""
        self.on_changed: list[Callable[[Path], None]] = []
        """These are called with a solution whose cases or helpers have changed."""
        session.on_changed.append(self._changed)
        session.on_saved.append(self._saved)
        session.on_closed.append(self._closed)

    def _changed(self, buffer: Buffer) -> None:
        if buffer.uri not in self._when_saved:  # The buffer has just been opened.
            self._saved(buffer)

    def _saved(self, buffer: Buffer) -> None:
        self._when_saved[buffer.uri] = buffer.wire.lines, buffer.path and file_stamp(buffer.path)

    def _closed(self, buffer: Buffer) -> None:
        self._when_saved.pop(buffer.uri, None)

    def settings(self, source: Path) -> Settings:
        return self.session.libraries.settings_for(source.parent)

    def find(self, name: str | None) -> Path | None:
        """The solution that a document stands for. A case file may be too large to read as a source."""
        path = (path_of(name) if name else None) or self.session.saved_file(name)[1]
        return solution_of(path, self.settings(path), tuple(reversed(self._used)))

    def require(self, name: str | None) -> tuple[Buffer, Path]:
        source = self.find(name)
        if not source:
            raise KyoproError("this file belongs to no one solution; use the command in the solution")
        self._used.pop(source, None)
        self._used[source] = None
        return self.session.saved_file(uri_of(source))

    def named_in(self, arguments: Sequence[Any]) -> tuple[Buffer, Path]:
        """The solution that a command's first argument stands for."""
        return self.require(text_argument(arguments, 0))

    def was_used(self, source: Path) -> bool:
        return source in self._used

    def at(self, source: Path) -> Solution:
        """The solution as it is on disk now."""
        return Solution(source, self.session.libraries.settings_for(source.parent, fresh=True))

    def dependencies(self, buffer: Buffer) -> list[Path]:
        """The headers that the buffer includes, or the modules that it imports, however deeply."""
        with suppress(KyoproError):
            buffer.rescan_headers()
            document = self.session.document(buffer)
            if document.is_c_family:
                return [header.path for header in document.cpp.surroundings.headers if header.path]
            if document.language.is_python and buffer.path:
                from kyopro.bundle.python.modules import collect_modules

                folders = document.search_path.folders
                found = collect_modules("".join(document.lines), buffer.path, folders, document.settings)
                return [module.path for module in found.modules if module.path]
        return []

    def sources(self, buffer: Buffer) -> list[Path]:
        """The solution's file, and all that it includes or imports."""
        assert buffer.path
        return [buffer.path, *self.dependencies(buffer)]

    async def await_saving(self, paths: Sequence[Path]) -> None:
        """Wait until the files are saved, since an editor may send its command while it is still writing them."""
        for _ in range(round((_PLUGIN_SAVE_SECONDS if self.has_plugin else _SAVE_SECONDS) / _POLL_SECONDS)):
            paths = [path for path in paths if self.other_text_on_disk(path) is not None]
            if not paths:
                return
            await asyncio.sleep(_POLL_SECONDS)
        raise KyoproError(f"{paths[0].name} has unsaved changes; save it, then run again")

    def other_text_on_disk(self, path: Path) -> str | None:
        """The file's plain text, if the editor has unsaved changes to it. Otherwise the result is None."""
        if not (buffer := self.session.buffers.find(str(path))):
            return None
        if not path.exists():
            return ""
        on_disk = read_source(path, self.settings(path).encoding).text
        text = plain_text(split_lines(on_disk))
        if not has_legacy_bytes(on_disk):
            return None if text == buffer.plain_text else text
        # Only the editor knows what these bytes mean, so the text is unsaved if it changed and the file did not.
        lines, stamp = self._when_saved.get(buffer.uri, (buffer.wire.lines, None))
        return None if lines == buffer.wire.lines or stamp != file_stamp(path) else text

    def tell_changed(self, buffer: Buffer) -> None:
        """Tell the editor that the solution's cases or helpers have changed."""
        self.session.refresh_lenses()
        self.session.connection.tell("kyopro/casesChanged", {"uri": buffer.uri})
        for callback in self.on_changed:
            callback(buffer.path or Path())

    def done(self, summary: str) -> dict[str, str]:
        """The result of a command. The summary is shown at once if no plugin will show it."""
        if not self.has_plugin:
            self.session.show(summary)
        return {"summary": summary}

    @property
    def has_plugin(self) -> bool:
        return bool(self.session.can("experimental", "kyopro", "results"))
