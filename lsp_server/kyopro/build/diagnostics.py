"""Reading a compiler's messages."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError

_PLACE = r"(?P<file>(?:[A-Za-z]:)?[^\n]+?):(?P<line>\d+)(?::(?P<column>\d+))?"
_MESSAGE = re.compile(rf"{_PLACE}: (?:fatal )?(?P<severity>error|warning|note): (?P<message>.*)")
_CONTEXT = re.compile(rf"(?:In file included from | +from )?{_PLACE}[:,](?: +required from .*)?$")
_SYSTEM_HEADER = re.compile(r"[/\\]include[/\\].*c\+\+[/\\]")
_STATIC_ASSERT = re.compile(r"static.assert(?:ion)? failed")
_LINK_ERROR = re.compile(r"undefined (?:reference to|symbol).*|multiple definition of.*|relocation (?:trunc|over).*")


class CompilerMessage(NamedTuple):
    file: str
    line: int
    column: int
    """Lines and columns count from 1, columns in characters."""
    severity: str
    """The severity is one of "error", "warning" and "note"."""
    message: str


class CompileError(KyoproError):
    def __init__(self, source: Path, text: str, diagnostics: list[CompilerMessage], advice: Sequence[str] = ()) -> None:
        super().__init__("it does not compile", source)
        self.text = text
        self.diagnostics = diagnostics
        self.advice = advice
        """What kyopro knows of the cause, beyond the compiler's words."""


def read_diagnostics(text: str, source: Path, failed: bool) -> list[CompilerMessage]:
    """An error in a header is repeated at the source's line that led to it, and a failure always has one there."""
    messages: list[CompilerMessage] = []
    # This maps an error's index to the outermost place in the source that led to it.
    causes: dict[int, tuple[int, int]] = {}
    last_error = -1
    for line in text.splitlines():
        match = _MESSAGE.match(line[:2000]) or _CONTEXT.match(line[:2000])
        if not match:
            continue
        file = os.path.normpath(source.parent / match["file"])
        place = int(match["line"]), _in_characters(file, int(match["line"]), int(match["column"] or 1))
        if match.re is _CONTEXT:  # GCC names the cause before the error.
            if file == str(source):
                causes[len(messages)] = place
            continue
        if match["severity"] == "error":
            last_error = len(messages)
        elif file == str(source) and "requested here" in match["message"]:  # clang names it afterwards.
            causes[last_error] = place
        messages.append(CompilerMessage(file, *place, match["severity"], match["message"]))
    found = []
    unplaced = None
    for index, message in enumerate(messages):
        is_error, cause = message.severity == "error", causes.get(index)
        if is_error and message.file != str(source):
            unplaced = f"in {os.path.basename(message.file)}: {message.message}"
            found += [message, CompilerMessage(str(source), *cause, "error", unplaced)] if cause else [message]
        elif is_error and cause and _STATIC_ASSERT.match(message.message):
            # A pasted entry refuses a wrong call in this way, so the fault is at the call.
            found += [message._replace(line=cause[0], column=cause[1]), message._replace(severity="note")]
        else:
            found.append(message)
    if failed and not any(it.severity == "error" and it.file == str(source) for it in found):
        link_error = _LINK_ERROR.search(text)
        summary = unplaced or (link_error.group() if link_error else text.strip().partition("\n")[0])
        found.append(CompilerMessage(str(source), 1, 1, "error", summary or "the compiler failed"))
    return found[:200]


def without_system_notes(text: str) -> str:
    """The compiler's text without its notes on the standard library's headers, which would bury the error."""
    kept: list[str] = []
    # These lines say how the compiler came to the next message.
    context: list[str] = []
    is_kept = True
    for line in text.splitlines(keepends=True):
        if _CONTEXT.match(line[:2000].rstrip()):
            context.append(line)
            continue
        if message := _MESSAGE.match(line[:2000]):
            # A note that starts with a space goes on with the note before it.
            is_foreign = _SYSTEM_HEADER.search(message["file"]) or (message["message"][:1] == " " and not is_kept)
            is_kept = not (message["severity"] == "note" and is_foreign)
        elif not line.startswith(" "):
            is_kept = True
        if is_kept:
            kept += [*context, line]
        context = []
    return "".join(kept + context)


def _in_characters(file: str, line: int, byte_column: int) -> int:
    try:
        with open(file, "rb") as stream:
            content = next(text for number, text in enumerate(stream, 1) if number == line)
        return len(content.removeprefix(b"\xef\xbb\xbf")[: byte_column - 1].decode()) + 1
    except (OSError, StopIteration, UnicodeDecodeError):
        return byte_column
