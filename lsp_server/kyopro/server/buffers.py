"""The texts that the editor has open. pygls's own store splits lines at form feeds and clamps positions wrongly."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from pygls.uris import from_fs_path, to_fs_path

from kyopro.base.errors import KyoproError, LimitError
from kyopro.base.text.edits import Position
from kyopro.base.text.files import MAX_SOURCE_BYTES, read_source
from kyopro.base.text.lines import content, split_lines
from kyopro.editing.protocol import Wire
from kyopro.languages.known import LANGUAGES, language_of
from kyopro.library.catalogue import Catalogue
from kyopro.library.document import Document

# Editors use our names as language ids, but Emacs says `c++`. With an id such as `text`, the suffix decides.
_LANGUAGE_IDS = {
    spelling.lower(): language
    for language in LANGUAGES.values()
    for spelling in (language.name, language.title)
    if language.suffixes
}


def path_of(uri: str) -> Path | None:
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(path) if path else None


def uri_of(path: Path) -> str:
    return from_fs_path(os.path.abspath(path)) or path.as_uri()


def real_path(path: Path | str) -> str:
    """Two spellings of one file have the same real path."""
    return os.path.normcase(os.path.realpath(path))


def plain_text(lines: Sequence[str]) -> str:
    """The text without what an editor may change as it saves: the line ends, the last newline and a byte order mark."""
    return "\n".join(map(content, lines)).rstrip("\n").removeprefix("\ufeff")


class Buffer:
    def __init__(self, uri: str, text: str, language_id: str, version: int | None, encoding: str) -> None:
        self.uri = uri
        self.path = path_of(uri)
        by_name = language_of(self.path or uri)
        self.language = _LANGUAGE_IDS.get(language_id.lower().removesuffix("-ts"), by_name)
        self.version = version
        self.wire = Wire(split_lines(text), encoding)
        self.edited_line = 0
        self._size = len(text)
        self._document: Document | None = None

    @property
    def is_too_large(self) -> bool:
        return self._size > MAX_SOURCE_BYTES

    @property
    def plain_text(self) -> str:
        return plain_text(self.wire.lines)

    def replace(self, start: Position, end: Position, text: str) -> None:
        lines = self.wire.lines
        # The line above comes along, since a CR at its end may now meet an LF.
        first = max(start.line - 1, 0)
        head = "".join(lines[first : start.line]) + lines[start.line][: start.column] + text
        middle = split_lines(head + lines[end.line][end.column :])
        if end.line + 1 < len(lines):
            middle.pop()
        self._size += sum(map(len, middle)) - sum(map(len, lines[first : end.line + 1]))
        self.wire = Wire([*lines[:first], *middle, *lines[end.line + 1 :]], self.wire.encoding)
        self.edited_line = first + len(split_lines(head)) - 1

    def replace_all(self, text: str) -> None:
        old, new = self.wire.lines, split_lines(text)
        differing = (number for number, pair in enumerate(zip(old, new, strict=False)) if pair[0] != pair[1])
        self.edited_line = next(differing, min(len(old), len(new)) - 1)
        self.wire, self._size = Wire(new, self.wire.encoding), len(text)

    def document(self, catalogue: Catalogue) -> Document:
        if self.is_too_large:
            raise LimitError("the file is over the limit of 5 MB")
        known = self._document
        if not known or known.lines is not self.wire.lines or known.catalogue is not catalogue:
            known = self._document = Document(self.wire.lines, catalogue, self.path, known)
        return known

    def rescan_headers(self) -> None:
        """Make the next document read the included files again."""
        if self._document:
            self._document = Document(self._document.lines, self._document.catalogue, self.path, self._document)


class Buffers:
    def __init__(self) -> None:
        self.open: dict[str, Buffer] = {}
        self.encoding = "utf-16"
        self.last: Buffer | None = None

    def find(self, name: str) -> Buffer | None:
        """The open buffer with this URI or path. Editors spell the same file's URI in different ways."""
        if name in self.open:
            return self.open[name]
        wanted = real_path(path_of(name) or name)
        return next((it for it in self.open.values() if it.path and real_path(it.path) == wanted), None)

    def _ending_with(self, name: str) -> Buffer | None:
        """The last used buffer whose path ends with this relative one. The editor's folder need not be ours."""
        if name in self.open or path_of(name) or os.path.isabs(os.path.expanduser(name)):
            return None
        parts = tuple(part for part in Path(name).parts if part != "..")
        candidates = filter(None, (self.last, *reversed(self.open.values())))
        return next((it for it in candidates if parts and it.path and it.path.parts[-len(parts) :] == parts), None)

    def require(self, name: str | None, root: Path | None, encoding_in: Callable[[Path], str]) -> Buffer:
        """A file that is not open is read from disk. With no name, the result is the buffer that was edited last."""
        if name is None:
            if not self.last:
                raise KyoproError("no document is open")
            return self.last
        if buffer := self._ending_with(name) or self.find(os.path.expanduser(name)):
            return buffer
        path = path_of(name) or Path(os.path.expanduser(name))
        path = root / path if root and not path.exists() else path
        return Buffer(uri_of(path), read_source(path, encoding_in(path.parent)).text, "", None, self.encoding)
