"""Choosing the scanner for a text. Each is imported only when it is needed, so that `paste-lib` starts quickly."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, cast

from kyopro.languages.language import Language, SearchPath, Syntax

if TYPE_CHECKING:
    from kyopro.languages.cpp.source import CppSource
    from kyopro.languages.python.source import PythonSource
    from kyopro.library.code import Code


def code_of(
    language: Language,
    lines: Sequence[str],
    path: Path | None = None,
    search_path: SearchPath | None = None,
    previous: Code | None = None,
) -> Code:
    """The scan of `previous` is used again where lines are unchanged. A language with no scanner is read like C."""
    if language.syntax is Syntax.PYTHON:
        from kyopro.languages.python.source import PythonSource
        from kyopro.library.python_code import PythonCode

        return PythonCode(PythonSource(lines, previous.source if isinstance(previous, PythonCode) else None))
    from kyopro.languages.cpp.source import CppSource
    from kyopro.library.cpp_code import CppCode

    earlier = previous.source if isinstance(previous, CppCode) else None
    return CppCode(CppSource(lines, path, search_path or SearchPath(), earlier))


class Scanned:
    """A base for the texts that are scanned when their code is first needed."""

    @cached_property
    def code(self) -> Code:
        raise NotImplementedError

    @property
    def source(self) -> CppSource | PythonSource:
        return self.code.source

    @property
    def cpp(self) -> CppSource:
        """The source, for code that runs only for C++ and C."""
        return cast("CppSource", self.code.source)

    @property
    def python(self) -> PythonSource:
        """The source, for code that runs only for Python."""
        return cast("PythonSource", self.code.source)
