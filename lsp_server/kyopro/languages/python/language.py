"""Python."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from kyopro.languages.language import Crash, Language, Syntax

if TYPE_CHECKING:
    from kyopro.languages.debuggers.adapters import Adapter
    from kyopro.languages.debuggers.session import DebugSession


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
        """Our entries are imported by their bare names, so each topic's folder is on the path."""
        return sorted(filter(Path.is_dir, (algorithms / "python").iterdir()))

    def read_text(self, source: Path, encoding: str) -> str:
        from kyopro.languages.python.files import read_python

        return read_python(source, encoding)

    def debugger(self, session: DebugSession) -> list[str]:
        from kyopro.languages.debuggers.session import SCRIPTS

        return [session.command[0], str(SCRIPTS / "kyopro_pdb.py"), session.command[-1]]

    def adapters(self, session: DebugSession) -> list[Adapter]:
        from kyopro.languages.debuggers.adapters import python_adapters

        return python_adapters(session)

    def read_crash(self, stderr: str, source: Path, succeeded: bool) -> Crash | None:
        from kyopro.languages.python.crashes import read_crash

        return read_crash(stderr, source.name, succeeded)
