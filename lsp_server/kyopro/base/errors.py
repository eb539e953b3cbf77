"""The errors that reach a user as one line, and the messages that do not stop a command."""

from __future__ import annotations

from os import PathLike


def located(message: str, path: str | PathLike[str] | None, line: int | None = None, column: int | None = None) -> str:
    """`file:line:column: message`, with the parts that are known. Lines and columns count from 1."""
    place = ":".join(str(part) for part in (path, line, column) if part is not None)
    return f"{place}: {message}" if place else message


class KyoproError(Exception):
    """A fault in what the user gave us. It is shown as one line, with no traceback."""

    exit_status = 1

    def __init__(
        self, message: str, path: str | PathLike[str] | None = None, line: int | None = None, column: int | None = None
    ) -> None:
        super().__init__(located(message, path, line, column))
        self.message = message
        self.path = path
        self.line = line
        self.column = column


class LimitError(KyoproError):
    """The input is past one of the documented limits."""


class UsageError(KyoproError):
    """The command was called wrongly."""

    exit_status = 2


class MissingToolError(KyoproError):
    """A compiler, interpreter or editor that the command needs is not installed."""

    exit_status = 2
