"""A user's text, together with the settings and the library that apply to it."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

from kyopro.base.text.edits import Edit, apply_edits
from kyopro.base.text.lines import indent_unit, line_end_of, split_lines
from kyopro.languages.language import SearchPath, Syntax
from kyopro.library.catalogue import Catalogue
from kyopro.library.code import Code
from kyopro.library.scanning import Scanned, code_of


class Document(Scanned):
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
        # Only the scan is kept, so that versions form no chain in memory.
        self._earlier_code: Code | None = vars(previous).get("code", previous._earlier_code) if previous else None

    @property
    def is_c_family(self) -> bool:
        return self.language.syntax is Syntax.C

    @property
    def search_path(self) -> SearchPath:
        return self.catalogue.search_path_of(self.path)

    @cached_property
    def code(self) -> Code:
        earlier, self._earlier_code = self._earlier_code, None
        return code_of(self.language, self.lines, self.path, self.search_path, earlier)

    @cached_property
    def line_end(self) -> str:
        return line_end_of(self.lines[0])

    @cached_property
    def indent_unit(self) -> str:
        return indent_unit(self.lines, self.editor_unit or self.language.indent_unit)

    def check_limits(self) -> None:
        """Raises LimitError for a text that is nested too deeply."""
        if self.language.syntax:
            self.code.check_limits()

    def edited(self, edits: Sequence[Edit]) -> Document:
        return Document(split_lines(apply_edits(self.lines, edits)), self.catalogue, self.path, self)
