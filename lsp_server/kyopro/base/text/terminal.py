"""What a stream can show."""

import os
import sys
from typing import TextIO


def takes_escapes(stream: TextIO) -> bool:
    """Whether escape sequences act there. The legacy console of Windows prints them, as does a dumb terminal."""
    is_modern = sys.platform != "win32" or "WT_SESSION" in os.environ or "TERM_PROGRAM" in os.environ
    return is_modern and stream.isatty() and os.environ.get("TERM") != "dumb"
