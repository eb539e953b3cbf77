"""Reading a compiler's messages."""

from __future__ import annotations

import os
import re
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError

_PLACE = r"(?P<file>(?:[A-Za-z]:)?[^\n]+?):(?P<line>\d+)(?::(?P<column>\d+))?"
_MESSAGE = re.compile(rf"{_PLACE}: (?:fatal )?(?P<severity>error|warning|note): (?P<message>.*)")
_CONTEXT = re.compile(rf"(?:In file included from | +from )?{_PLACE}[:,](?: +required from .*)?$")
_LINK_ERROR = re.compile(r"undefined (?:reference to|symbol).*|multiple definition of.*|relocation (?:trunc|over).*")


class CompilerMessage(NamedTuple):
    file: str
    line: int
    column: int
    """Lines and columns count from 1, columns in characters."""
    severity: str
    """One of "error", "warning" and "note"."""
    message: str


class CompileError(KyoproError):
    def __init__(self, source: Path, text: str, diagnostics: list[CompilerMessage]) -> None:
        super().__init__("it does not compile", source)
        self.text = text
        self.diagnostics = diagnostics


def read_diagnostics(text: str, source: Path, failed: bool) -> list[CompilerMessage]:
    """An error inside a header is repeated at the source's line that led to it, and a failure always has one there."""
    found = []
    cause: tuple[int, int] | None = None
    unplaced = None
    for line in text.splitlines():
        match = _MESSAGE.match(line[:2000]) or _CONTEXT.match(line[:2000])
        if not match:
            continue
        file = os.path.normpath(source.parent / match["file"])
        place = int(match["line"]), _in_characters(file, int(match["line"]), int(match["column"] or 1))
        if match.re is _CONTEXT:
            cause = place if file == str(source) else cause
            continue
        severity, message = match["severity"], match["message"]
        found.append(CompilerMessage(file, *place, severity, message))
        if severity == "error":
            unplaced = None if file == str(source) else f"in {os.path.basename(file)}: {message}"
        elif file == str(source) and "requested here" in message:  # clang names the cause after the error.
            cause = place
        if unplaced and cause:
            found.append(CompilerMessage(str(source), *cause, "error", unplaced))
            unplaced = cause = None
    if failed and not any(it.severity == "error" and it.file == str(source) for it in found):
        link_error = _LINK_ERROR.search(text)
        summary = unplaced or (link_error.group() if link_error else text.strip().partition("\n")[0])
        found.append(CompilerMessage(str(source), 1, 1, "error", summary or "the compiler failed"))
    return found[:200]


def _in_characters(file: str, line: int, byte_column: int) -> int:
    try:
        with open(file, "rb") as stream:
            content = next(text for number, text in enumerate(stream, 1) if number == line)
        return len(content.removeprefix(b"\xef\xbb\xbf")[: byte_column - 1].decode()) + 1
    except (OSError, StopIteration, UnicodeDecodeError):
        return byte_column
