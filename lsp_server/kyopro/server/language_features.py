"""The requests about a place in a text: completion, hover, signatures, definitions and code actions."""

from collections.abc import Sequence
from types import SimpleNamespace
from typing import Any

from lsprotocol import types

from kyopro.editing import information, protocol
from kyopro.editing.completion import completions, for_last_word
from kyopro.editing.cursor import Cursor
from kyopro.editing.descriptions import describe
from kyopro.editing.diagnostics import actions_for
from kyopro.editing.libraries import Library
from kyopro.editing.pastes import note_pasted_into, paste_edits
from kyopro.editing.protocol import NOTE_PASTE, Json
from kyopro.editing.search import search_library
from kyopro.editing.shorthand.markers import is_empty
from kyopro.editing.snippets import Snippet
from kyopro.library.entry import Entry
from kyopro.library.pasted_ranges import pasted_ranges
from kyopro.server.buffers import Buffer, uri_of
from kyopro.server.params import ActionParams, EntriesParams, ItemParams, PositionParams, TextDocumentParams
from kyopro.server.session import ERROR, WARNING, Session

_COMPLETION_ITEM = ("text_document", "completion", "completion_item")
_ITEM_FORMATS = (*_COMPLETION_ITEM, "documentation_format")
_HOVER_FORMATS = ("text_document", "hover", "content_format")
_SIGNATURE_FORMATS = ("text_document", "signature_help", "signature_information", "documentation_format")
# For an editor that cannot ask for a paste later, this many entries' pastes are sent with the list.
_MAX_EAGER_ENTRIES = 4


class LanguageFeatures:
    def __init__(self, session: Session) -> None:
        self.session = session
        completion = types.CompletionOptions(trigger_characters=["[", "]", "}"], resolve_provider=True)
        session.feature(types.TEXT_DOCUMENT_COMPLETION, self._complete, completion)
        session.request(types.COMPLETION_ITEM_RESOLVE, ItemParams, self._resolve)
        session.request(types.TEXT_DOCUMENT_HOVER, PositionParams, self._hover)
        signatures = types.SignatureHelpOptions(["(", ","])
        session.request(types.TEXT_DOCUMENT_SIGNATURE_HELP, PositionParams, self._signatures, signatures)
        session.request(types.TEXT_DOCUMENT_DEFINITION, PositionParams, self._definition)
        actions = types.CodeActionOptions([types.CodeActionKind.QuickFix])
        session.request(types.TEXT_DOCUMENT_CODE_ACTION, ActionParams, self._actions, actions)
        session.request(types.TEXT_DOCUMENT_FOLDING_RANGE, TextDocumentParams, self._folding_ranges)
        session.request("kyopro/entries", EntriesParams, self._entries)
        session.command(NOTE_PASTE, self._note_paste)

    def _complete(self, params: types.CompletionParams) -> SimpleNamespace:
        session = self.session
        buffer, place, library = session.place(
            params.text_document.uri, params.position.line, params.position.character
        )
        trigger = params.context and params.context.trigger_kind
        is_triggered = trigger == types.CompletionTriggerKind.TriggerCharacter
        found = completions(place, library, session.libraries.warn_once, is_triggered)
        if session.editor_name == "Vim":  # This is yegappan/lsp, which ignores an edit's range.
            found = [fitted for it in found if (fitted := for_last_word(place, it))]
        with_snippets = bool(session.can(*_COMPLETION_ITEM, "snippet_support"))
        can_resolve = "additionalTextEdits" in (session.can(*_COMPLETION_ITEM, "resolve_support", "properties") or ())
        eager: dict[Entry, Json] = {}
        items = []
        for order, completion in enumerate(found):
            item = self._fitted(
                buffer.wire.completion(completion, order, with_snippets), "documentation", _ITEM_FORMATS
            )
            if entry := completion.entry:
                item["data"] = {
                    "uri": buffer.uri,
                    "entry": entry.name,
                    "line": place.line if completion.pastes else None,
                }
                if completion.kind != "entry":
                    item["command"] = _paste_command(buffer, entry, completion.label)
                if completion.pastes and not can_resolve and entry not in eager and len(eager) < _MAX_EAGER_ENTRIES:
                    eager[entry] = buffer.wire.paste(*paste_edits(place.document, entry, place.line))
                if completion.pastes:
                    item |= eager.get(entry, {})
            items.append(item)
        # pygls would copy a dictionary item by item, which takes longer than making the list.
        return SimpleNamespace(isIncomplete=True, items=items)

    def _resolve(self, params: ItemParams) -> Json:
        item, data = dict(params), params.get("data")
        buffer = data and self.session.buffers.find(data["uri"])
        if not buffer or not data:
            return item
        document = self.session.document(buffer)
        if entry := document.catalogue.find(data["entry"]):
            item["documentation"] = protocol.markdown(describe(entry, params["label"]))
            self._fitted(item, "documentation", _ITEM_FORMATS)
            if (line := data.get("line")) is not None:
                line = min(line, len(document.lines) - 1)
                item |= buffer.wire.paste(*paste_edits(document, entry, line, params["label"]))
        return item

    def _note_paste(self, arguments: Sequence[Any]) -> None:
        """An editor runs this command once a completion is accepted, whether or not its entry could be pasted."""
        buffer = self.session.buffers.find(str(arguments[0])) if len(arguments) == 3 else None
        if not buffer:
            return
        document = self.session.document(buffer)
        if not (entry := document.catalogue.find(str(arguments[1]))):
            return
        # A user's entry may be a snippet that was put inside a function, where nothing clashes.
        refusal = paste_edits(document, entry, len(document.lines), str(arguments[2]))[1] if entry.symbols else None
        if refusal:
            self.session.show(refusal, ERROR)
        elif advice := note_pasted_into(document, [entry]):
            self.session.show(advice, WARNING)

    def _place(self, params: PositionParams) -> tuple[Buffer, Cursor, Library]:
        position = params["position"]
        return self.session.place(params["textDocument"]["uri"], position["line"], position["character"])

    def _hover(self, params: PositionParams) -> Json | None:
        buffer, place, library = self._place(params)
        hover = information.hover(place, library)
        return hover and self._fitted(buffer.wire.hover(hover), "contents", _HOVER_FORMATS)

    def _signatures(self, params: PositionParams) -> Json | None:
        _, place, library = self._place(params)
        found = information.signature_help(place, library)
        reply = found and protocol.signature_help(found)
        for signature in reply["signatures"] if reply else ():
            self._fitted(signature, "documentation", _SIGNATURE_FORMATS)
        return reply

    def _fitted(self, item: Json, key: str, formats: Sequence[str]) -> Json:
        if key in item:
            item[key] = protocol.markup(item[key]["value"], self.session.can(*formats))
        return item

    def _definition(self, params: PositionParams) -> Json | None:
        _, place, library = self._place(params)
        found = information.definition(place, library)
        if not found:
            return None
        start = {"line": found[1], "character": 0}
        return {"uri": uri_of(found[0]), "range": {"start": start, "end": start}}

    def _actions(self, params: ActionParams) -> list[Json]:
        start, end = params["range"]["start"], params["range"]["end"]
        buffer, place, library = self.session.place(params["textDocument"]["uri"], start["line"], start["character"])
        only = params.get("context", {}).get("only")
        if only and not {"", "quickfix"} & set(only):
            return []
        last_line = buffer.wire.read_position(end["line"], end["character"]).line
        items = []
        for action in actions_for(place.document, library, place.line, last_line):
            items.append(buffer.wire.action(action, buffer.uri))
            if is_empty(place.document) and self.session.can("experimental", "kyopro", "expanding"):
                # An edit cannot put the cursor in the template's main, and the plugin's own command does.
                del items[-1]["edit"]
                items[-1]["command"] = {"title": action.title, "command": "kyopro.expandShorthands"}
            elif action.entry:
                items[-1]["command"] = _paste_command(buffer, action.entry)
        return items

    def _entries(self, params: EntriesParams) -> list[Json]:
        buffers, uri = self.session.buffers, params["uri"]
        library = self.session.library(
            buffers.find(uri) or Buffer(uri, "", params.get("languageId", ""), None, buffers.encoding)
        )
        library.refresh_if_small()
        return [_listed(it) for it in search_library(library.catalogue, params.get("query", "").strip())]

    def _folding_ranges(self, params: TextDocumentParams) -> list[Json] | None:
        """A reply of null lets the editor keep its own way of folding."""
        buffer = self.session.buffers.find(params["textDocument"]["uri"])
        ranges = pasted_ranges(self.session.document(buffer)) if buffer else []
        return [{"startLine": it.first_line, "endLine": it.last_line, "kind": "imports"} for it in ranges] or None


def _paste_command(buffer: Buffer, entry: Entry, symbol: str = "") -> Json:
    return {"title": "", "command": NOTE_PASTE, "arguments": [buffer.uri, entry.name, symbol]}


def _listed(found: Entry | Snippet) -> Json:
    if isinstance(found, Snippet):
        return {"name": found.prefix, "summary": found.description, "otherNames": [], "snippet": found.written()[0]}
    return {"name": found.name, "summary": found.header_if_read.summary, "otherNames": found.other_names}
