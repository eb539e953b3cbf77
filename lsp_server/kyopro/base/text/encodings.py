"""Reading bytes as text in a way that lets every byte outside an edit be written back unchanged."""

from __future__ import annotations

import codecs
import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.text.edits import Edit, spans
from kyopro.base.text.lines import split_lines

ENCODING_ADVICE = 'save the file as UTF-8, or name its encoding in the settings, as in encoding = "cp1251"'
# Each byte order mark has the codec for the text after it, which adds no mark of its own when it encodes.
_AFTER_MARK = {
    codecs.BOM_UTF8: "utf-8",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
}


class Decoded(NamedTuple):
    text: str
    """The text has no byte order mark, and keeps its line ends. A byte that is no character is a lone surrogate."""
    encoding: str
    mark: bytes
    body: bytes
    """The bytes after the mark."""

    def edited(self, edits: Iterable[Edit]) -> bytes:
        """The bytes after the edits. Unedited bytes are copied, since an encoding may spell a character two ways."""
        pieces = [self.mark]
        done = done_bytes = 0
        for start, end, new_text in spans(split_lines(self.text), edits):
            kept = len(self.encode(self.text[done:start]))
            pieces += [self.body[done_bytes : done_bytes + kept], self.encode(new_text)]
            done, done_bytes = end, done_bytes + kept + len(self.encode(self.text[start:end]))
        return b"".join(pieces) + self.body[done_bytes:]

    def encode(self, text: str) -> bytes:
        try:
            return text.encode(self.encoding, "surrogateescape")
        except UnicodeEncodeError as error:
            character = error.object[error.start]
            message = f"the file's encoding ({self.encoding}) cannot hold {character!r}; save the file as UTF-8"
            raise KyoproError(message) from None


def decode(data: bytes, legacy: str = "") -> Decoded:
    """Decode a file's bytes. `legacy` is the `encoding` setting, which applies to files that are not Unicode."""
    declared = json.detect_encoding(data)
    mark = data[: len("".encode(declared))]
    encoding, body = _AFTER_MARK.get(mark, declared), data[len(mark) :]
    try:
        text = body.decode(encoding, "surrogateescape" if encoding == "utf-8" else "strict")
    except UnicodeDecodeError:
        raise KyoproError(f"this is not valid {encoding.upper()} text") from None
    if legacy and not mark and has_legacy_bytes(text):
        encoding, text = legacy, body.decode(legacy, "surrogateescape")
    if "\0" in text:
        raise KyoproError("this is a binary file, not text")
    return Decoded(text, encoding, mark, body)


def has_legacy_bytes(text: str) -> bool:
    """Whether decoding left bytes in the text that stand for no character."""
    return not text.isascii() and re.search("[\udc80-\udcff]", text) is not None
