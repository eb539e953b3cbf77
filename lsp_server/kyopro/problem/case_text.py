"""A case file's bytes as a judge would have them, however an editor saved them."""

from __future__ import annotations

from contextlib import suppress
from hashlib import sha256

from kyopro.base.errors import KyoproError
from kyopro.base.text.encodings import decode

SHOWN_BYTES = 8192


def cleaned(data: bytes, encoding: str = "") -> bytes:
    """UTF-8 with no byte order mark, LF line ends and a last newline. Binary data and legacy bytes stay as they are.

    `encoding` is the setting of that name, which converts legacy bytes too.
    """
    if not data.isascii() or b"\0" in data:
        with suppress(KyoproError):
            data = decode(data, encoding).text.encode("utf-8", "surrogateescape")
        if b"\0" in data:
            return data
    if b"\r" in data:
        data = data.replace(b"\r\r\n", b"\n").replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    data = data.removesuffix(b"\x1a")  # DOS tools end a file with this mark.
    return data if not data or data.endswith(b"\n") else data + b"\n"


def short_hash(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]


def shortened(data: bytes, most_bytes: int = SHOWN_BYTES, size: int | None = None) -> str:
    """The text for display. `size` is the size of the whole text, where `data` is only its start."""
    size = len(data) if size is None else size
    text = data[:most_bytes].decode("utf-8", "replace")
    return text if size <= most_bytes else f"{text.rstrip(chr(0xFFFD))}\n… ({size - most_bytes:,} more bytes)\n"
