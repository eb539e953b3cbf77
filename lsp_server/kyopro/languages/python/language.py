"""Python."""

from __future__ import annotations

import re
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.base.text.files import read_source
from kyopro.languages.language import STACK_OVERFLOW, Crash, Language, Syntax

if TYPE_CHECKING:
    from kyopro.languages.debuggers.adapters import Adapter
    from kyopro.languages.debuggers.session import DebugSession

_TRACEBACK = r"^Traceback \(most recent call last\):\n((?: .*\n)+)(\S.*)"
# An exception ends only its own thread, so the program's exit status is still 0.
_IN_THREAD = rf"^Exception in thread .*:\n{_TRACEBACK}"
# This is what PYTHONFAULTHANDLER prints, innermost frame first.
_FATAL = r"^Fatal Python error: (.+)\n(?:(?! ).*\n)*((?: .*\n)+)"
_REPEATED_FRAMES = 50


class Python(Language):
    name = "python"
    title = "Python"
    suffixes = (".py", ".pyw")
    entry_suffixes = (".py",)
    comment = "#"
    indent_unit = "    "
    syntax = Syntax.PYTHON
    is_python = True
    is_always_checked = True
    skeletons = Path(__file__).with_name("skeletons")
    entry_point = "input"
    codeforces_compilers = ((70, "PyPy 3"), (31, "Python 3"))

    def library_folders(self, algorithms: Path) -> list[Path]:
        """The folder of each topic, since our entries are imported by their bare names."""
        return sorted(filter(Path.is_dir, (algorithms / "python").iterdir()))

    def read_text(self, source: Path, encoding: str) -> str:
        """The source's text. Its own coding line wins over the `encoding` setting."""
        from tokenize import detect_encoding

        decoded = read_source(source, encoding)
        if not decoded.mark:
            with suppress(SyntaxError, UnicodeError, LookupError):
                return decoded.body.decode(detect_encoding(BytesIO(decoded.body).readline)[0])
        return decoded.text

    def debugger(self, session: DebugSession) -> list[str]:
        from kyopro.languages.debuggers.session import SCRIPTS

        return [session.command[0], str(SCRIPTS / "kyopro_pdb.py"), session.command[-1]]

    def adapters(self, session: DebugSession) -> list[Adapter]:
        from kyopro.languages.debuggers.adapters import python_adapters

        return python_adapters(session)

    def read_crash(self, stderr: str, source: Path, succeeded: bool) -> Crash | None:
        if tracebacks := re.findall(_IN_THREAD if succeeded else _TRACEBACK, stderr, re.MULTILINE):
            frames, message = tracebacks[-1]
            return Crash(message, tuple(reversed(_lines_in(frames, source.name))))
        if not succeeded and (fatal := re.search(_FATAL, stderr, re.MULTILINE)):
            lines = _lines_in(fatal[2], source.name)
            is_recursion = len(lines) > _REPEATED_FRAMES
            return Crash(STACK_OVERFLOW if is_recursion else fatal[1], lines)
        return None


def _lines_in(frames: str, file_name: str) -> tuple[int, ...]:
    pattern = rf'^ +File "(?:[^"\n]*[/\\])?{re.escape(file_name)}", line (\d+)'
    return tuple(map(int, re.findall(pattern, frames, re.MULTILINE)))
