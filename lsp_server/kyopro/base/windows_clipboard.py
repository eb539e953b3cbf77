"""Reads the clipboard of Windows. PowerShell is slow to start, and decodes the clipboard's HTML wrongly."""

import ctypes
import sys
import time
from ctypes import wintypes

from kyopro.base.errors import KyoproError

assert sys.platform == "win32"

_UNICODE_TEXT = 13
_user, _kernel = ctypes.WinDLL("user32"), ctypes.WinDLL("kernel32")
_user.GetClipboardData.restype = wintypes.HANDLE
_kernel.GlobalLock.restype, _kernel.GlobalSize.restype = wintypes.LPVOID, ctypes.c_size_t


def clipboard_texts() -> list[str]:
    """The HTML and the plain text. Each is empty if the clipboard does not have it."""
    # Only one program at a time may have the clipboard open.
    for _ in range(20):
        if _user.OpenClipboard(None):
            try:
                html, plain = _data(_user.RegisterClipboardFormatW("HTML Format")), _data(_UNICODE_TEXT)
            finally:
                _user.CloseClipboard()
            texts = html[html.find(b"<") :].decode("utf-8", "replace"), plain.decode("utf-16-le", "replace")
            return [text.partition("\0")[0] for text in texts]
        time.sleep(0.05)
    raise KyoproError("another program holds the clipboard; try again")


def _data(clipboard_format: int) -> bytes:
    handle = wintypes.HANDLE(_user.GetClipboardData(clipboard_format))
    if not handle or not (address := _kernel.GlobalLock(handle)):
        return b""
    try:
        return ctypes.string_at(address, _kernel.GlobalSize(handle))
    finally:
        _kernel.GlobalUnlock(handle)
