"""Puts text on the clipboard, with the platform's program or through the terminal, and reads the clipboard.

pyperclip would not do: it takes a failed `xclip` for a copy, after which the user submits the clipboard's old text.
It does not read HTML either.
"""

from __future__ import annotations

import base64
import os
import subprocess
import sys
from collections.abc import Iterator

from kyopro.base.errors import MissingToolError
from kyopro.base.programs import find_program
from kyopro.base.text.encodings import decode
from kyopro.base.text.terminal import takes_escapes

_TIMEOUT_SECONDS = 10
_READ_UTF8 = "[Console]::InputEncoding = [Text.UTF8Encoding]::new($false); Set-Clipboard ([Console]::In.ReadToEnd())"
_WRITE_UTF8 = "[Console]::OutputEncoding = [Text.UTF8Encoding]::new($false); Get-Clipboard -Raw"
_MAC_HTML = 'ObjC.import("AppKit"); ObjC.unwrap($.NSPasteboard.generalPasteboard.stringForType("public.html")) || ""'


def copy(text: str) -> str:
    """Puts the text on the clipboard, and returns words for the user that say where it went."""
    failed = []
    for name, *arguments in _copy_commands():
        if path := find_program(name):
            # clip reads anything but UTF-16 in the console's code page, and would copy a byte order mark as text.
            data = text.encode("utf-16-le" if name == "clip.exe" else "utf-8", "replace")
            # The X and Wayland programs leave a child to serve the clipboard, which would hold a pipe open.
            if _run((path, *arguments), data, subprocess.DEVNULL):
                return "copied to the clipboard"
            failed.append(name)
    if _send_to_terminal(text):
        return "sent to the terminal's clipboard (OSC 52); paste it somewhere to see that your terminal took it all"
    cause = f"{' and '.join(failed)} failed" if failed else "no clipboard was found (wl-copy, xclip or xsel)"
    raise MissingToolError(f"cannot copy: {cause}; use -o FILE instead")


def _copy_commands() -> Iterator[tuple[str, ...]]:
    # Over SSH, this machine's own clipboard is not the one that the user pastes from.
    is_remote = bool(os.environ.get("SSH_TTY"))
    if sys.platform == "darwin" and not is_remote:
        yield ("pbcopy",)
    if (sys.platform in ("win32", "cygwin") or os.environ.get("WSL_DISTRO_NAME")) and not is_remote:
        yield "powershell.exe", "-NoProfile", "-NonInteractive", "-Command", _READ_UTF8
        yield ("clip.exe",)
    if os.environ.get("WAYLAND_DISPLAY"):
        yield "wl-copy", "--type", "text/plain;charset=utf-8"
    if os.environ.get("DISPLAY"):
        yield "xclip", "-selection", "clipboard"
        yield "xsel", "--clipboard", "--input"


def _run(command: tuple[str, ...], data: bytes, stdout: int) -> subprocess.CompletedProcess[bytes] | None:
    """Runs a clipboard's program with the data as its input. The result is None if the program fails."""
    # pbcopy and pbpaste take their encoding from the locale.
    environment = os.environ | {"LC_ALL": "en_US.UTF-8"} if sys.platform == "darwin" else None
    try:
        done = subprocess.run(
            command, input=data, stdout=stdout, stderr=subprocess.DEVNULL, env=environment, timeout=_TIMEOUT_SECONDS
        )
    except (OSError, subprocess.TimeoutExpired):
        return None
    return None if done.returncode else done


def _send_to_terminal(text: str) -> bool:
    terminal = next((stream for stream in (sys.stderr, sys.stdout) if takes_escapes(stream)), None)
    if not terminal or os.environ.get("TERM") == "linux":
        return False
    terminal.write(f"\x1b]52;c;{base64.b64encode(text.encode('utf-8', 'replace')).decode()}\a")
    terminal.flush()
    return True


def pasted_texts() -> Iterator[str]:
    """What the clipboard holds: its HTML where the system gives it, and then its plain text."""
    if sys.platform == "win32":
        from kyopro.base.windows_clipboard import clipboard_texts

        yield from clipboard_texts()
        return
    commands = [(path, *command[1:]) for command in _paste_commands() if (path := find_program(command[0]))]
    has_answer = False
    for command in commands:
        if (done := _run(command, b"", subprocess.PIPE)) and done.stdout:
            has_answer = True
            yield decode(done.stdout).text
    if not has_answer:
        cause = "it holds no text" if commands else "no clipboard was found (wl-paste, xclip or xsel)"
        raise MissingToolError(f"cannot read the clipboard: {cause}; copy the page, or save it and name its file")


def _paste_commands() -> Iterator[tuple[str, ...]]:
    if sys.platform == "darwin" and not os.environ.get("SSH_TTY"):
        yield "osascript", "-l", "JavaScript", "-e", _MAC_HTML
        yield ("pbpaste",)
    if os.environ.get("WAYLAND_DISPLAY"):
        yield "wl-paste", "--no-newline", "--type", "text/html"
        yield "wl-paste", "--no-newline", "--type", "text"
    if os.environ.get("DISPLAY"):
        yield "xclip", "-selection", "clipboard", "-out", "-target", "text/html"
        yield "xclip", "-selection", "clipboard", "-out"
        yield "xsel", "--clipboard", "--output"
    if os.environ.get("WSL_DISTRO_NAME") and not os.environ.get("SSH_TTY"):
        yield "powershell.exe", "-NoProfile", "-NonInteractive", "-Command", _WRITE_UTF8
