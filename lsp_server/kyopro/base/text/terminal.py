"""Writing to a terminal: whether it takes colour, and how control characters are made harmless."""

import os
import sys
from typing import TextIO


def takes_escapes(stream: TextIO) -> bool:
    """Whether escape sequences act on the stream. A dumb terminal and the old console of Windows print them instead."""
    is_modern = sys.platform != "win32" or "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ
    return is_modern and stream.isatty() and os.environ.get("TERM") != "dumb"


def visible(text: str) -> str:
    """The text with its control characters spelled out, so that the user sees them and the terminal ignores them."""
    return "".join(it if it.isprintable() or it == "\n" else ascii(it)[1:-1] for it in text.replace("\t", " "))
