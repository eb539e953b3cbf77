"""Telling whether the user has edited a file that kyopro wrote."""

import re
import zlib

_CHECKSUM = re.compile(r"(#.*) Checksum: ([0-9a-f]{8})\n")


def with_checksum(text: str) -> str:
    """Adds a checksum of the whole text to its first line, which must be a comment."""
    first, _, rest = text.partition("\n")
    return f"{first} Checksum: {zlib.crc32(text.encode('utf-8', 'surrogateescape')):08x}\n{rest}"


def has_checksum(text: str) -> bool:
    return _CHECKSUM.match(_plain(text)) is not None


def is_unedited(text: str) -> bool:
    """Whether the text still matches its checksum. Line ends do not count, since Git changes them."""
    text = _plain(text)
    found = _CHECKSUM.match(text)
    return found is not None and text == with_checksum(f"{found[1]}\n{text[found.end() :]}")


def _plain(text: str) -> str:
    return text.removeprefix("\ufeff").replace("\r\n", "\n")
