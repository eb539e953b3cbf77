"""A user's text, together with the settings and the library that apply to it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from kyopro.base.text.edits import Edit, apply_edits
from kyopro.base.text.lines import indent_unit, line_end_of, split_lines
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.language import SearchPath, Syntax
from kyopro.languages.python.source import PythonSource
from kyopro.library.catalogue import Catalogue


class Document:
    """One version of a text. `previous` is an earlier one, whose scan is used again where lines are unchanged."""

    def __init__(
        self, lines: Sequence[str], catalogue: Catalogue, path: Path | None = None, previous: Document | None = None
    ) -> None:
        self.lines = lines
        self.catalogue = catalogue
        self.path = path
        self.language = catalogue.language
        self.settings = catalogue.settings
        self.editor_unit: str = previous.editor_unit if previous else ""
        """The editor's step of indentation, for a text that shows none of its own."""
        self.keeps_bytes: bool = previous.keeps_bytes if previous else False
        """Whether the edits go to a file, which can hold bytes that are no characters, rather than to an editor."""
        # Only the scans are kept, so that versions form no chain in memory.
        scans = previous.__dict__ if previous else {}
        self._old_cpp: CppSource | None = scans.get("cpp") or scans.get("_old_cpp")
        self._old_python: PythonSource | None = scans.get("python") or scans.get("_old_python")

    @property
    def is_c_family(self) -> bool:
        return self.language.syntax is Syntax.C

    @property
    def is_python(self) -> bool:
        return self.language.syntax is Syntax.PYTHON

    @property
    def search_path(self) -> SearchPath:
        return self.catalogue.search_path_of(self.path)

    @cached_property
    def cpp(self) -> CppSource:
        old, self._old_cpp = self._old_cpp, None
        return CppSource(self.lines, self.path, self.search_path, old)

    @cached_property
    def python(self) -> PythonSource:
        old, self._old_python = self._old_python, None
        return PythonSource(self.lines, old)

    @property
    def source(self) -> CppSource | PythonSource:
        return self.python if self.is_python else self.cpp

    @cached_property
    def line_end(self) -> str:
        return line_end_of(self.lines[0])

    @cached_property
    def indent_unit(self) -> str:
        return indent_unit(self.lines, self.editor_unit or self.language.indent_unit)

    def check_limits(self) -> None:
        """Raises LimitError for a text that is nested too deeply."""
        if self.is_c_family:
            self.cpp.step_at(len(self.lines) - 1)

    def edited(self, edits: Sequence[Edit]) -> Document:
        return Document(split_lines(apply_edits(self.lines, edits)), self.catalogue, self.path, self)
