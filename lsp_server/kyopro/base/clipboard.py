"""Puts text on the clipboard, with the platform's program or through the terminal.

pyperclip would not do: it takes a failed `xclip` for a copy, after which the user submits the clipboard's old text.
"""

from __future__ import annotations

import base64
import os
import subprocess
import sys
from collections.abc import Iterator
from typing import NamedTuple

from kyopro.base.errors import MissingToolError
from kyopro.base.programs import find_program
from kyopro.base.text.terminal import takes_escapes

_TIMEOUT_SECONDS = 10
_READ_UTF8 = "[Console]::InputEncoding = [Text.UTF8Encoding]::new($false); Set-Clipboard ([Console]::In.ReadToEnd())"


class _Program(NamedTuple):
    command: tuple[str, ...]
    encoding: str = "utf-8"


def copy(text: str) -> str:
    """Returns where the text went, as the end of a sentence."""
    failed = []
    for program in _programs():
        if path := find_program(program.command[0]):
            if _feed((path, *program.command[1:]), text.encode(program.encoding, "replace")):
                return "copied to the clipboard"
            failed.append(program.command[0])
    if _send_to_terminal(text):
        return "sent to the terminal's clipboard (OSC 52); paste it somewhere to see that your terminal took it all"
    cause = f"{' and '.join(failed)} failed" if failed else "no clipboard was found (wl-copy, xclip or xsel)"
    raise MissingToolError(f"cannot copy: {cause}; use -o FILE instead")


def _programs() -> Iterator[_Program]:
    # Over SSH, this machine's own clipboard is not the one that the user pastes from.
    is_remote = bool(os.environ.get("SSH_TTY"))
    if sys.platform == "darwin" and not is_remote:
        yield _Program(("pbcopy",))
    if (sys.platform in ("win32", "cygwin") or os.environ.get("WSL_DISTRO_NAME")) and not is_remote:
        yield _Program(("powershell.exe", "-NoProfile", "-NonInteractive", "-Command", _READ_UTF8))
        # clip reads anything but UTF-16 in the console's code page, and would copy a byte order mark as text.
        yield _Program(("clip.exe",), "utf-16-le")
    if os.environ.get("WAYLAND_DISPLAY"):
        yield _Program(("wl-copy", "--type", "text/plain;charset=utf-8"))
    if os.environ.get("DISPLAY"):
        yield _Program(("xclip", "-selection", "clipboard"))
        yield _Program(("xsel", "--clipboard", "--input"))


def _feed(command: tuple[str, ...], data: bytes) -> bool:
    # pbcopy takes the encoding from the locale.
    environment = os.environ | {"LC_ALL": "en_US.UTF-8"} if sys.platform == "darwin" else None
    # The X and Wayland programs leave a child to serve the clipboard, which would hold a pipe open.
    quiet = subprocess.DEVNULL
    try:
        done = subprocess.run(
            command, input=data, stdout=quiet, stderr=quiet, env=environment, timeout=_TIMEOUT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return False
    return done.returncode == 0


def _send_to_terminal(text: str) -> bool:
    terminal = next((stream for stream in (sys.stderr, sys.stdout) if takes_escapes(stream)), None)
    if not terminal or os.environ.get("TERM") == "linux":
        return False
    terminal.write(f"\x1b]52;c;{base64.b64encode(text.encode('utf-8', 'replace')).decode()}\a")
    terminal.flush()
    return True
