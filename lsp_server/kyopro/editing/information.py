"""Hover, signature help and go to definition."""

import re
from pathlib import Path
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.text.brackets import enclosing_opener, outer_indices
from kyopro.base.text.edits import Position
from kyopro.base.text.markdown import escaped, fenced
from kyopro.editing.cursor import Cursor
from kyopro.editing.descriptions import describe
from kyopro.editing.libraries import Library
from kyopro.editing.previews import expansions_on, preview_at
from kyopro.editing.shorthand.markers import find_markers
from kyopro.languages.cpp.lexer import lex_line
from kyopro.languages.cpp.tokens import after_angles, is_name, split_at
from kyopro.library.entry import Entry
from kyopro.library.origin import entry_named_by
from kyopro.library.pasting import Paster

_MAX_CALL_LINES = 10


class Hover(NamedTuple):
    start: Position
    end: Position
    markdown: str


class Signature(NamedTuple):
    label: str
    parameters: list[tuple[int, int]]
    """The start and end of each parameter in the label."""
    markdown: str


class SignatureHelp(NamedTuple):
    signatures: list[Signature]
    active: int
    parameter: int


def hover(cursor: Cursor, library: Library) -> Hover | None:
    if named := _named_entry(cursor, library):
        return Hover(named[0], named[1], describe(named[2]))
    if not cursor.is_code:
        return None
    if not cursor.is_member and (entry := _owner(cursor, cursor.word, library)):
        return Hover(cursor.start, cursor.end, describe(entry, cursor.word))
    if preview := preview_at(cursor.document, cursor.position):
        text = preview.text or "".join(edit.text for edit in preview.edits)
        return Hover(preview.start, preview.end, fenced(text, cursor.document.language.name))
    for expansion in expansions_on(cursor.document, [cursor.line], cursor.line):
        if expansion.start <= cursor.position <= expansion.end and expansion.problems:
            return Hover(expansion.start, expansion.end, escaped(expansion.problems[0].message))
    return None


def definition(cursor: Cursor, library: Library) -> tuple[Path, int] | None:
    """The library's file and line for the word. A pasted symbol is left to the language's own server."""
    if named := _named_entry(cursor, library):
        return named[2].path, 0
    entry = library.owners.get(cursor.word) if cursor.is_code and not cursor.is_member else None
    if not entry or Paster(cursor.document).insertion.declaration_line(cursor.word) is not None:
        return None
    return entry.path, next((name.line for name in entry.names if name.text == cursor.word), 0)


def signature_help(cursor: Cursor, library: Library) -> SignatureHelp | None:
    if not cursor.document.language.syntax:
        return None
    lexed = cursor.document.source.lexed
    tokens = [token for line in lexed[max(cursor.line - _MAX_CALL_LINES, 0) : cursor.line] for token in line.tokens]
    line = lexed[cursor.line]
    tokens += line.tokens[: sum(column < cursor.position.column for column in line.columns)]
    end = len(tokens)
    while (opener := enclosing_opener(tokens, end)) is not None:
        if any(tokens[at] == ";" for at in outer_indices(tokens, range(opener + 1, end))):
            break
        if tokens[opener] == "(":
            symbol = _called_name(tokens[:opener], library, cursor.has_typed_declarations)
            entry = _owner(cursor, symbol, library)
            return _help(entry, symbol, len(split_at(tokens[opener + 1 :], angles=True)) - 1) if entry else None
        end = opener
    return None


def _called_name(tokens: list[str], library: Library, has_typed_declarations: bool) -> str:
    """The function or type that is called in `f(`, `f<T>(`, `Type name(` and `Type<T> name(`."""
    end = len(tokens)
    if has_typed_declarations and end > 1 and is_name(tokens[-1]) and tokens[-1] not in library.owners:
        end -= 1
    if end and tokens[end - 1] in (">", ">>"):
        end = next((at for at in range(end) if tokens[at] == "<" and after_angles(tokens, at) == end), 0)
    return tokens[end - 1] if end and tokens[end - 2 : end - 1] not in (["."], ["->"]) else ""


def _help(entry: Entry, symbol: str, parameter: int) -> SignatureHelp | None:
    labels = [text for name, text in entry.header.signatures if name == symbol and "(" in text]
    if not labels and not entry.is_ours:
        line = next((entry.lines[name.line] for name in entry.names if name.text == symbol), "")
        labels = re.findall(rf"{re.escape(symbol)}\s*\((?:[^()]|\([^()]*\))*\)", line)[:1]
    signatures = [
        Signature(label, _parameters(label), fenced(entry.header.contract_of(symbol), "text")) for label in labels
    ]
    active = next((index for index, it in enumerate(signatures) if len(it.parameters) > parameter), 0)
    return SignatureHelp(signatures, active, parameter) if signatures else None


def _parameters(label: str) -> list[tuple[int, int]]:
    """The columns at which each parameter of the signature starts and ends."""
    tokens, columns = lex_line(label)[:2]
    offsets = []
    start = tokens.index("(") + 1
    for parameter in split_at(tokens[start:-1], angles=True):
        if parameter:
            offsets.append((columns[start], columns[start + len(parameter) - 1] + len(parameter[-1])))
        start += len(parameter) + 1
    return offsets


def _named_entry(cursor: Cursor, library: Library) -> tuple[Position, Position, Entry] | None:
    """The entry that a marker or an origin line names."""
    for marker in find_markers(cursor.document, [cursor.line]):
        if marker.start <= cursor.position <= marker.end and (entry := library.catalogue.find(marker.name)):
            return marker.start, marker.end, entry
    if entry_named_by(cursor.text) == cursor.word and (entry := library.catalogue.find(cursor.word)):
        return cursor.start, cursor.end, entry
    return None


def _owner(cursor: Cursor, symbol: str, library: Library) -> Entry | None:
    """The entry that defines the symbol, or None if the file declares something of its own by that name."""
    entry = library.owners.get(symbol)
    if not entry:
        return None
    paster = Paster(cursor.document)
    try:
        return entry if paster.insertion.declaration_line(symbol) is None or paster.has(entry) else None
    except KyoproError:
        return None
