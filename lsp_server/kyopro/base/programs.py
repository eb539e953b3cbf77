"""Splitting a command line into words, and finding the program that it names."""

import os
import shlex
import sys
from collections.abc import Iterator

from kyopro.base.errors import UsageError


def split_command(text: str) -> list[str]:
    """Split a command as a shell does, or raise UsageError. On Windows a backslash escapes only a double quote."""
    try:
        return _split_on_windows(text) if sys.platform == "win32" else shlex.split(text)
    except ValueError as error:
        raise UsageError(f"cannot split the command {text!r}: {error}") from None


def _split_on_windows(text: str) -> list[str]:
    lexer = shlex.shlex(text.replace('\\"', "\0"), posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ""
    lexer.quotes = "\"'" if " '" in f" {text}" else '"'  # The apostrophe in C:\Users\O'Brien opens no quotation.
    return [word.replace("\0", '"') for word in lexer]


def find_program(name: str) -> str | None:
    """The program's full path.

    Unlike `shutil.which`, this never looks for a bare name in the current folder, whose files may be anyone's.
    """
    return next(programs_named(name), None)


def programs_named(name: str) -> Iterator[str]:
    endings = [""]
    if sys.platform == "win32":
        runnable = list(filter(None, os.environ.get("PATHEXT", ".COM;.EXE;.BAT;.CMD").lower().split(";")))
        endings = endings if name.lower().endswith(tuple(runnable)) else runnable
    folders = [""] if os.path.dirname(name) else filter(os.path.isabs, os.get_exec_path())
    paths = (os.path.join(folder, name + ending) for folder in folders for ending in endings)
    return (os.path.abspath(path) for path in paths if os.access(path, os.X_OK) and not os.path.isdir(path))
