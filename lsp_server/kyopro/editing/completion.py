"""The completions that fit a place."""

import re
from collections.abc import Callable, Iterator
from heapq import nsmallest
from typing import Literal, NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.text.edits import Edit, Position, apply_edits, text_between
from kyopro.base.text.lines import leading_space, split_lines, with_line_ends
from kyopro.base.text.markdown import fenced
from kyopro.editing.abbreviations import abbreviations_for, spelled_out
from kyopro.editing.cursor import Cursor
from kyopro.editing.descriptions import describe
from kyopro.editing.finished_words import may_end_line
from kyopro.editing.libraries import Library
from kyopro.editing.previews import preview_at
from kyopro.editing.problems import facts_of, input_lines
from kyopro.editing.shorthand.expanding import expand
from kyopro.editing.snippet_syntax import as_snippet
from kyopro.editing.snippets import Snippet, load_snippets
from kyopro.languages.cpp.name_lookup import is_declared, used_namespaces
from kyopro.languages.cpp.tokens import BUILTIN_TYPES
from kyopro.library.document import Document
from kyopro.library.entry import TEMPLATE, Entry
from kyopro.library.history import paste_counts
from kyopro.library.ranking import is_rare, rank

CompletionKind = Literal["entry", "function", "type", "snippet", "shorthand", "input", "template"]
_MAX_ENTRIES = 300
_OPEN_MARKER = re.compile(r"[ \t]*\[([\w/+.-]*)")
# Each of these words is a finished line by itself.
_WHOLE_STATEMENTS = frozenset(("pass", "break", "continue", "return", "raise", "yield", "else", "do", "try"))


class Completion(NamedTuple):
    label: str
    kind: CompletionKind
    edit: Edit
    """The edit on the cursor's line, as plain text with its final indentation."""
    snippet: str | None = None
    """The same text in snippet syntax, without the line's indentation, which editors add."""
    detail: str = ""
    filter_text: str = ""
    extra_edits: tuple[Edit, ...] = ()
    documentation: str = ""
    entry: Entry | None = None
    pastes: bool = False
    """Whether accepting the completion pastes its entry. `paste_edits` works out those edits."""


def completions(
    cursor: Cursor, library: Library, warn: Callable[[str], None], is_triggered: bool = False
) -> list[Completion]:
    """The completions at the cursor, best first.

    A request that `is_triggered` by a bracket gets only shorthands and entries' names.
    """
    if not cursor.is_code:
        return []
    found = list(_shorthand(cursor))
    if cursor.text.strip() == "df" == cursor.text[: cursor.position.column].strip() and _is_df_free(cursor):
        return _input_lines(cursor) + (_in_code(cursor, library, warn) if cursor.prefix else [])
    if cursor.is_in_directive:
        return found
    marker = _OPEN_MARKER.fullmatch(cursor.text, 0, cursor.position.column)
    if marker and cursor.is_between_statements:
        # In Python, `[x` may as well start a list that goes on below.
        is_list = cursor.has_list_literals and marker[1] == cursor.prefix != "" and cursor.is_valid_word
        return found if is_list else found + _entry_names(cursor, library, marker.start(1))
    if found or is_triggered or cursor.is_member or cursor.prefix[:1].isdigit() or cursor.is_being_named:
        return found
    offered = _in_code(cursor, library, warn)
    if cursor.text.strip() == "d":
        # Until the answer for `df` comes, editors filter this list, and Enter would take `dfs` in place of the guess.
        return [it for it in offered if "f" not in (it.filter_text or it.label).lower()]
    return offered


def _in_code(cursor: Cursor, library: Library, warn: Callable[[str], None]) -> list[Completion]:
    snippets, faults = load_snippets(cursor.document.settings, cursor.document.language)
    for fault in faults:
        warn(fault)
    offered = [
        *_template(cursor),
        *_snippets(cursor, snippets),
        *_abbreviations(cursor, snippets),
        *_symbols(cursor, library),
    ]
    if offered and cursor.prefix and cursor.is_valid_word:
        return [it for it in offered if it.label == cursor.prefix and _is_meant_although_valid(cursor, it)]
    return [] if offered and may_end_line(cursor, library) else offered


def _is_meant_although_valid(cursor: Cursor, completion: Completion) -> bool:
    """A valid word is still completed as a snippet such as `for`, or as a library type that the file lacks."""
    is_declared_name = cursor.has_typed_declarations and is_declared(cursor.document.cpp, cursor.prefix)
    if completion.kind == "snippet":
        return cursor.starts_statement and cursor.prefix not in _WHOLE_STATEMENTS and not is_declared_name
    return completion.pastes and completion.kind == "type" and cursor.has_typed_declarations and not is_declared_name


def _is_df_free(cursor: Cursor) -> bool:
    """`df` is no shorthand where it is a name of the user's, or where the line goes on from the one above."""
    return not cursor.sees("df") and cursor.is_between_statements


def _input_lines(cursor: Cursor) -> list[Completion]:
    """The guessed `df` lines as completions. Where no format fits, one item says so and changes nothing."""
    start = Position(cursor.line, len(leading_space(cursor.text)))
    typed = cursor.text[start.column : cursor.position.column]
    lines, excuse = input_lines(cursor.document)
    items = [(text, text, f"reads {note}") for text, note in lines] or [(f"df: {excuse}", typed, "")]
    return [
        Completion(label, "input", Edit(start, cursor.position, text), None, detail, typed)
        for label, text, detail in items
    ]


def _template(cursor: Cursor) -> Iterator[Completion]:
    document = cursor.document
    if len(document.lines) > 2 or not TEMPLATE.startswith("".join(document.lines).strip()):
        return
    empty = Document([""], document.catalogue, document.path, document)
    try:
        change, _ = expand(empty, problem=facts_of(empty))
    except KyoproError:
        return
    text = apply_edits([""], change.edits)
    before = text_between(split_lines(text), Position(0, 0), change.cursor) if change.cursor else text
    snippet = with_line_ends(f"{as_snippet(before)}$0{as_snippet(text[len(before) :])}", "\n")
    yield Completion(TEMPLATE, "template", Edit(cursor.start, cursor.position, text), snippet, "Start a solution")


def for_last_word(cursor: Cursor, completion: Completion) -> Completion | None:
    """Fits a completion to an editor that only replaces the word before the cursor, by one line of text."""
    start, end, text = completion.edit
    above, line_end, last = text.rpartition("\n")
    if completion.kind == "entry" or (start == cursor.start and end == cursor.position and not above):
        return completion
    if end != cursor.position:
        return None
    if not last:
        above, line_end, last = text[: len(text.rstrip()) - 1], "", text.rstrip()[-1:]
    rest = (*completion.extra_edits, Edit(start, cursor.start, above + line_end))
    return completion._replace(
        edit=Edit(cursor.start, end, last), snippet=None, filter_text=cursor.prefix, extra_edits=rest
    )


def documentation_of(completion: Completion) -> str:
    return describe(completion.entry, completion.label) if completion.entry else completion.documentation


def _shorthand(cursor: Cursor) -> Iterator[Completion]:
    preview = preview_at(cursor.document, cursor.position, cursor.previews_line_shorthands)
    if not preview or cursor.position == preview.start:
        return
    main = Edit(preview.start, preview.end, preview.text)
    extra = tuple(edit for edit in preview.edits if not (edit.start <= preview.start and preview.end <= edit.end))
    indent = leading_space(cursor.text)
    text = with_line_ends(preview.text, "\n")
    stop = len(text) if preview.cursor is None else preview.cursor
    snippet = f"{as_snippet(text[:stop])}$0{as_snippet(text[stop:])}".replace(f"\n{indent}", "\n")
    typed = cursor.text[preview.start.column : preview.end.column]
    detail = f"paste {preview.entry.name}" if preview.entry else " ".join(text.split())
    documentation = fenced(text, cursor.document.language.name)
    needs_snippet = "\n" in text or preview.cursor is not None
    yield Completion(
        typed, "shorthand", main, snippet if needs_snippet else None, detail, typed, extra, documentation, preview.entry
    )


def _entry_names(cursor: Cursor, library: Library, column: int) -> list[Completion]:
    typed = cursor.text[column : cursor.position.column].lower()
    closing = "" if cursor.text[cursor.end.column :].startswith("]") else "]"
    start, counts = Position(cursor.line, column), paste_counts()
    found = []
    for entry in (*library.catalogue.visible, *library.catalogue.plain_forms.values()):
        names = (entry.name, entry.stem, *entry.other_names)
        match = next((name for name in names if name.lower().startswith(typed)), None)
        if match is None and typed in entry.name.lower():
            match = entry.name
        if match is not None:
            is_other_name = match not in (entry.name, entry.stem)
            order = typed not in names, is_rare(entry, counts), is_other_name, rank(entry, counts)
            found.append((order, entry, match))
    return [
        Completion(
            entry.name,
            "entry",
            Edit(start, cursor.end, entry.name + closing),
            detail=entry.header_if_read.summary,
            filter_text=name,
            entry=entry,
        )
        for _, entry, name in nsmallest(_MAX_ENTRIES, found, key=lambda item: item[0])
    ]


def _symbols(cursor: Cursor, library: Library) -> Iterator[Completion]:
    typed = cursor.prefix.lower()
    for key, symbol, entry in library.best_matches(cursor.prefix):
        kind: CompletionKind = "type" if entry.symbols[symbol] in ("type", "alias", "namespace") else "function"
        edit = Edit(cursor.start, cursor.position, symbol)
        detail = f"{entry.name}: {entry.header.summary}" if entry.header.summary else entry.name
        # Editors put an exact match first, so `dsu` must count as one for Dsu.
        filter_text = cursor.prefix if key == typed else symbol if key == symbol.lower() else key
        yield Completion(symbol, kind, edit, None, detail, filter_text, entry=entry, pastes=True)


def _snippets(cursor: Cursor, snippets: dict[str, Snippet]) -> Iterator[Completion]:
    document, before = cursor.document, cursor.text[: cursor.position.column]
    for snippet in snippets.values():
        # A prefix may start with signs, as `#inc` or `!t` do.
        signs = re.match(r"\W*", snippet.prefix)
        typed = (signs[0] if signs else "") + cursor.prefix
        if not before.endswith(typed) or not snippet.prefix.lower().startswith(typed.lower()):
            continue
        body, plain = snippet.written(document.path.name if document.path else "", document.indent_unit)
        text = plain.replace("\n", document.line_end + leading_space(cursor.text))
        edit = Edit(Position(cursor.line, cursor.position.column - len(typed)), cursor.position, text)
        yield Completion(
            snippet.prefix,
            "snippet",
            edit,
            body,
            snippet.description,
            documentation=fenced(plain, document.language.name),
        )


def _abbreviations(cursor: Cursor, snippets: dict[str, Snippet]) -> Iterator[Completion]:
    if not cursor.document.language.has_stl or not cursor.prefix:
        return
    source = cursor.document.cpp
    words = [word for word in abbreviations_for(cursor.prefix) if word not in snippets]
    if not words:
        return
    has_ll = is_declared(source, "ll", cursor.line)
    uses_std = "std" in used_namespaces(source)

    def spell(name: str) -> str:
        if name == "long long":
            return "ll" if has_ll else name
        return name if name in BUILTIN_TYPES or uses_std else f"std::{name}"

    for word in words:
        if not is_declared(source, word, cursor.line) and (text := spelled_out(word, spell)):
            yield Completion(word, "type", Edit(cursor.start, cursor.position, text), detail=text)
