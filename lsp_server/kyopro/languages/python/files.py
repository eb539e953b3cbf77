"""Reading a Python file as Python does."""

from contextlib import suppress
from io import BytesIO
from pathlib import Path
from tokenize import detect_encoding

from kyopro.base.text.files import read_source


def read_python(path: Path, encoding: str) -> str:
    """Read a Python source. Its own coding line wins over the `encoding` setting."""
    decoded = read_source(path, encoding)
    if not decoded.mark:
        with suppress(SyntaxError, UnicodeError, LookupError):
            return decoded.body.decode(detect_encoding(BytesIO(decoded.body).readline)[0])
    return decoded.text
