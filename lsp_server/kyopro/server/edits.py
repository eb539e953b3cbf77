"""Expand, paste, indent and number: as commands that apply their edits, and as requests that return them."""

from collections.abc import Callable, Sequence
from typing import Any

from lsprotocol import types

from kyopro.base.errors import KyoproError, UsageError
from kyopro.base.text.edits import Change, Position
from kyopro.editing.command_arguments import counted_from_one, line_argument, text_argument
from kyopro.editing.indent import reindent_file
from kyopro.editing.numbering import column_places, number_places
from kyopro.editing.pastes import note_pasted_into
from kyopro.editing.problems import facts_of
from kyopro.editing.protocol import Json, Wire
from kyopro.editing.shorthand.expanding import expand
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.pasting import paste_by_name
from kyopro.server.buffers import Buffer
from kyopro.server.indentation import unit_of
from kyopro.server.params import DocumentParams, NumberParams, PasteParams
from kyopro.server.session import ERROR, WARNING, Session

_Work = Callable[[Document], tuple[Change, list[Entry]]]
_MAX_COLUMN = 10_000


class EditCommands:
    def __init__(self, session: Session) -> None:
        self.session = session
        session.command("kyopro.expand", self._expand_command)
        session.command("kyopro.paste", self._paste_command)
        session.command("kyopro.indent", self._indent_command)
        session.command("kyopro.number", self._number_command)
        session.request("kyopro/expand", DocumentParams, self._expand)
        session.request("kyopro/paste", PasteParams, self._paste)
        session.request("kyopro/number", NumberParams, lambda it: self._answer(it, self._numbering(it["ranges"])))

    def _expand(self, params: DocumentParams) -> Json:
        return self._answer(params, lambda document: expand(document, params.get("line"), problem=facts_of(document)))

    def _paste(self, params: PasteParams) -> Json:
        return self._answer(params, lambda document: paste_by_name(document, [params["name"]], params.get("line")))

    async def _expand_command(self, arguments: Sequence[Any]) -> Json:
        buffer = self.session.buffer(text_argument(arguments, 0))
        line = line_argument(arguments, 1) if arguments else buffer.edited_line
        return await self._apply(
            buffer, "Expand shorthands", lambda document: expand(document, line, problem=facts_of(document))
        )

    async def _paste_command(self, arguments: Sequence[Any]) -> Json:
        named = text_argument(arguments, 0) if len(arguments) > 1 else None
        name = text_argument(arguments, min(len(arguments), 2) - 1) if arguments else None
        if not name:
            raise UsageError("name the entry to paste: kyopro.paste DOC NAME [LINE]")
        buffer, line = self.session.buffer(named), line_argument(arguments, 2)
        line = buffer.edited_line if line is None else line
        return await self._apply(buffer, f"Paste {name}", lambda document: paste_by_name(document, [name], line))

    async def _indent_command(self, arguments: Sequence[Any]) -> Json:
        def work(document: Document) -> tuple[Change, list[Entry]]:
            if not document.is_c_family:
                raise UsageError("only C and C++ are indented")
            return Change(tuple(reindent_file(document.cpp, document.indent_unit))), []

        return await self._apply(self.session.buffer(text_argument(arguments, 0)), "Indent", work)

    async def _number_command(self, arguments: Sequence[Any]) -> Json:
        buffer = self.session.buffer(text_argument(arguments, 0))
        return await self._apply(buffer, "Number", self._numbering(arguments[1:] or [f"{buffer.edited_line + 1}:1"]))

    def _numbering(self, given: Sequence[Any]) -> _Work:
        def work(document: Document) -> tuple[Change, list[Entry]]:
            places = _places(given, Wire(document.lines, self.session.buffers.encoding))
            return Change(tuple(number_places(document.lines, places))), []

        return work

    def _answer(self, params: DocumentParams, work: _Work) -> Json:
        try:
            uri, text, encoding = params["uri"], params.get("text"), self.session.buffers.encoding
            language_id = params.get("languageId", "")
            buffer = self.session.buffer(uri) if text is None else Buffer(uri, text, language_id, None, encoding)
            unit = unit_of(params["tabSize"], params.get("insertSpaces", True)) if "tabSize" in params else ""
            return self._change(buffer, work, unit)
        except KyoproError as error:
            return {"edits": [], "cursor": None, "messages": [{"message": str(error), "isError": True, "line": None}]}

    def _change(self, buffer: Buffer, work: _Work, unit: str = "") -> Json:
        document = self.session.fresh_document(buffer)
        document.editor_unit = unit or document.editor_unit
        change, pasted = work(document)
        after = Wire(document.edited(change.edits).lines, buffer.wire.encoding) if change.cursor else buffer.wire
        return buffer.wire.change(change, after, filter(None, [note_pasted_into(document, pasted)]))

    async def _apply(self, buffer: Buffer, label: str, work: _Work) -> Json:
        change = self._change(buffer, work)
        edit: Json = {"changes": {buffer.uri: change["edits"]}}
        if self.session.can("workspace", "workspace_edit", "document_changes"):
            # With the version, the editor refuses edits to a text that has changed since.
            document = {"uri": buffer.uri, "version": buffer.version}
            edit = {"documentChanges": [{"textDocument": document, "edits": change["edits"]}]}
        if change["edits"]:
            reply = await self.session.connection.ask(types.WORKSPACE_APPLY_EDIT, {"label": label, "edit": edit})
            if not (reply and reply.get("applied")):
                self.session.show(
                    "the editor did not take the edit, perhaps because the text changed; try again", WARNING
                )
        for note in change["messages"][:5]:
            place = "" if note["line"] is None else f"line {note['line'] + 1}: "
            self.session.show(place + note["message"], ERROR if note["isError"] else WARNING)
        return {"cursor": change["cursor"], "messages": change["messages"]}


def _places(given: Sequence[Any], wire: Wire) -> list[tuple[Position, Position]]:
    """The places to number. They are given as FIRST LAST [COLUMN], or as LINE:COLUMN, positions and ranges."""
    last_line = len(wire.lines) - 1

    def place(line: object, column: object) -> Position:
        return Position(min(counted_from_one(line), last_line), min(counted_from_one(column), _MAX_COLUMN))

    if len(given) in (2, 3) and not any(isinstance(it, dict) or ":" in str(it) for it in given):
        column = given[2] if len(given) == 3 else 1
        first, last = sorted((place(given[0], column), place(given[1], column)))
        return column_places(first.line, last.line, first.column)
    places = []
    for item in given:
        if isinstance(item, dict):
            try:
                ends = [item["start"], item["end"]] if "start" in item else [item, item]
                start, end = (wire.read_position(it["line"], it["character"]) for it in ends)
            except (KeyError, TypeError):
                raise UsageError(f"{item} is not a position or a range") from None
        else:
            start = end = place(*str(item).partition(":")[::2])
        places.append((start, end))
    return places
