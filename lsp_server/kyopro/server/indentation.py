"""Indentation as the user types."""

from lsprotocol import types

from kyopro.editing.indent import indentation_at, reindent_line
from kyopro.editing.protocol import Json
from kyopro.languages.cpp.line_parser import LABELS
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.language import Syntax
from kyopro.server.params import IndentParams, UriParams
from kyopro.server.session import Session


class UnitParams(UriParams):
    tabSize: int
    insertSpaces: bool


class Indentation:
    def __init__(self, session: Session) -> None:
        self.session = session
        self._sent: CppSource | None = None
        """The lines of the last `kyopro/indent` request are kept, since the next one mostly repeats them."""
        options = types.DocumentOnTypeFormattingOptions("\n", ["{", "}", ":", "e"])
        session.feature(types.TEXT_DOCUMENT_ON_TYPE_FORMATTING, self._on_type, options)
        session.request("kyopro/indent", IndentParams, self._indent)
        session.request("kyopro/indentUnit", UnitParams, self._set_unit)

    def _set_unit(self, params: UnitParams) -> None:
        if buffer := self.session.buffers.find(params["uri"]):
            self.session.document(buffer).editor_unit = unit_of(params["tabSize"], params["insertSpaces"])

    def _on_type(self, params: types.DocumentOnTypeFormattingParams) -> list[Json] | None:
        buffer = self.session.buffers.find(params.text_document.uri)
        if not buffer or buffer.language.syntax is not Syntax.C or params.position.line >= len(buffer.wire.lines):
            return None
        source, line = self.session.document(buffer).cpp, params.position.line
        tokens = source.lexed[line].tokens
        typed = source.lines[line][: buffer.wire.read_position(line, params.position.character).column].strip()
        is_label = params.ch == ":" and bool(tokens) and tokens[0] in LABELS and tokens[-1] == ":"
        if params.ch.strip() and not is_label and (typed, params.ch) not in (("{", "{"), ("}", "}"), ("else", "e")):
            return None
        return buffer.wire.edits(
            reindent_line(source, line, unit_of(params.options.tab_size, params.options.insert_spaces))
        )

    def _indent(self, params: IndentParams) -> str | None:
        buffer = self.session.buffers.find(params["uri"])
        if not buffer or buffer.language.syntax is not Syntax.C:
            return None
        source = self.session.document(buffer).cpp
        if (lines := params.get("lines")) is not None:
            source = self._sent = CppSource(lines or [""], source.path, source.search_path, self._sent)
        if not 0 <= params["line"] < len(source.lines):
            return None
        return indentation_at(source, params["line"], unit_of(params["tabSize"], params["insertSpaces"]))


def unit_of(width: int, with_spaces: bool) -> str:
    return " " * min(max(width, 1), 64) if with_spaces else "\t"
