"""Bytes that stand for no character. A file keeps them, but an editor or a clipboard takes only Unicode."""

import re
from collections.abc import Iterator
from typing import Any

from kyopro.base.text.encodings import has_legacy_bytes
from kyopro.base.text.scanning import ScannedText


def as_unicode(text: str) -> str:
    """The text with the replacement character in place of each such byte."""
    return text if text.isascii() else re.sub("[\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text)


def legacy_literal_lines(source: ScannedText[Any]) -> Iterator[int]:
    """The lines that have such bytes outside comments, where replacing them would change the program."""
    for number, text in enumerate(source.lines):
        if has_legacy_bytes(text):
            line = source.lexed[number]
            literals = [text[max(span.start, 0) : span.end] for span in line.quiet if not span.is_comment]
            if any(map(has_legacy_bytes, (*literals, *line.tokens))):
                yield number
