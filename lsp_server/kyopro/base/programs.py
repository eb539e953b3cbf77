"""Splitting a command line into words, and finding the program that it names."""

import os
import shlex
import sys
from collections.abc import Iterator


def split_command(text: str) -> list[str]:
    """Split a command as a shell does, or raise ValueError. On Windows a backslash escapes only a double quote."""
    if sys.platform != "win32":
        return shlex.split(text)
    lexer = shlex.shlex(text.replace('\\"', "\0"), posix=True)
    lexer.whitespace_split, lexer.commenters, lexer.escape = True, "", ""
    lexer.quotes = "\"'" if " '" in f" {text}" else '"'  # C:\Users\O'Brien holds no quotation.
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
