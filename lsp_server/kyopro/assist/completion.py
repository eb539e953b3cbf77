"""The completions that fit a place."""

import re
from collections.abc import Callable, Iterator
from heapq import nsmallest
from keyword import iskeyword
from typing import Literal, NamedTuple

from kyopro.assist.abbreviations import abbreviations_for, spelled_out
from kyopro.assist.cursor import Cursor
from kyopro.assist.descriptions import describe
from kyopro.assist.libraries import Library, Match
from kyopro.assist.previews import preview_at
from kyopro.assist.snippet_syntax import as_plain_text, as_snippet
from kyopro.assist.snippets import Snippet, load_snippets
from kyopro.cpp.name_lookup import is_declared
from kyopro.cpp.tokens import BUILTIN_TYPES, CLASS_KEYS, KEYWORDS, is_name
from kyopro.errors import KyoproError
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.history import paste_counts
from kyopro.library.pasting import Paster
from kyopro.library.ranking import rank
from kyopro.shorthand.random_numbers import Dice
from kyopro.text.edits import Edit, Position
from kyopro.text.lines import leading_space, with_line_ends
from kyopro.text.markdown import fenced

Kind = Literal["entry", "function", "type", "snippet", "shorthand", "word"]
_MAX_SYMBOLS = 20
_MAX_ENTRIES = 300
_OPEN_MARKER = re.compile(r"[ \t]*\[([\w/+.-]*)")
_BEFORE_PYTHON_NAME = ("def", "class", "for", "as", "import", "from", "lambda", "df")


class Completion(NamedTuple):
    label: str
    kind: Kind
    edit: Edit
    """On the cursor's line, as plain text with its final indentation."""
    snippet: str | None = None
    """The same in snippet syntax, without the line's indentation, which editors add."""
    detail: str = ""
    filter_text: str = ""
    extra_edits: tuple[Edit, ...] = ()
    documentation: str = ""
    entry: Entry | None = None
    pastes: bool = False
    """Accepting it pastes the entry; `paste_edits` works those edits out."""


def completions(
    place: Cursor, library: Library, warn: Callable[[str], None], is_triggered: bool = False
) -> list[Completion]:
    """Best first. A request that `is_triggered` by a bracket gets only shorthands and entries' names."""
    if not place.is_code:
        return []
    found = list(_shorthand(place))
    if place.document.is_c_family and place.document.cpp.lexed[place.line].in_directive:
        return found
    marker = _OPEN_MARKER.fullmatch(place.text, 0, place.position.column)
    if marker and _starts_statement(place):
        return found + _entry_names(place, library, marker.start(1))
    if is_triggered or place.is_member or place.prefix[:1].isdigit() or _is_new_name(place):
        return found
    snippets, faults = load_snippets(place.document.settings, place.document.language)
    for fault in faults:
        warn(fault)
    offered = [*_snippets(place, snippets), *_abbreviations(place, snippets), *_symbols(place, library)]
    if offered and _is_known_word(place) and not any(it.label == place.prefix and it.pastes for it in offered):
        # Enter accepts the first item in some editors, and must not turn `x = n` into a paste of nqueens.
        offered.insert(0, Completion(place.prefix, "word", Edit(place.start, place.position, place.prefix)))
    return found + offered


def paste_edits(document: Document, entry: Entry, line: int) -> tuple[Edit, ...]:
    """Nothing where the entry is there already, or where the file has a name of its own that clashes."""
    paster = Paster(document)
    try:
        paster.at_file_scope(entry, line)
    except KyoproError:
        return ()
    return tuple(paster.edits())


def documentation_of(completion: Completion) -> str:
    return describe(completion.entry, completion.label) if completion.entry else completion.documentation


def _starts_statement(place: Cursor) -> bool:
    if place.document.is_c_family:
        return not place.document.cpp.step_at(place.line).entry.seen
    return place.document.python.lexed[place.line].starts_statement


def _is_new_name(place: Cursor) -> bool:
    """After a type or `def`, the user is inventing a name."""
    before = "".join(place.tokens_before[-1:])
    if place.document.is_c_family:
        return before in BUILTIN_TYPES or before in CLASS_KEYS or is_name(before)
    return before in _BEFORE_PYTHON_NAME


def _is_known_word(place: Cursor) -> bool:
    word, source = place.prefix, place.document.source
    if word in KEYWORDS if place.document.is_c_family else iskeyword(word):
        return True
    return source.lexed[place.line].tokens.count(word) > 1 or any(n != place.line for n in source.lines_with(word))


def _shorthand(place: Cursor) -> Iterator[Completion]:
    # Most words that start with r are on their way to `return`.
    preview = preview_at(place.document, place.position, is_cursors=place.word[:2] in ("ri", "rj", "rk"))
    if not preview or place.position == preview.start:
        return
    main = Edit(preview.start, preview.end, preview.text)
    extra = tuple(edit for edit in preview.edits if not (edit.start <= preview.start and preview.end <= edit.end))
    indent = leading_space(place.text)
    text = with_line_ends(preview.text, "\n")
    cursor = len(text) if preview.cursor is None else preview.cursor
    snippet = f"{as_snippet(text[:cursor])}$0{as_snippet(text[cursor:])}".replace(f"\n{indent}", "\n")
    typed = place.text[preview.start.column : preview.end.column]
    detail = f"paste {preview.entry.name}" if preview.entry else " ".join(text.split())
    documentation = fenced(text, place.document.language)
    needs_snippet = "\n" in text or preview.cursor is not None
    yield Completion(
        typed, "shorthand", main, snippet if needs_snippet else None, detail, typed, extra, documentation, preview.entry
    )


def _entry_names(place: Cursor, library: Library, column: int) -> list[Completion]:
    typed = place.text[column : place.position.column].lower()
    closing = "" if place.text[place.end.column :].startswith("]") else "]"
    start, counts = Position(place.line, column), paste_counts()
    found = []
    for entry in library.catalogue.visible:
        header = entry.header_if_read
        names = (entry.name, entry.stem, *header.other_names)
        matching = [name for name in names if name.lower().startswith(typed)] or [entry.name] * (
            typed in entry.name.lower()
        )
        if matching:
            is_own_name = matching[0] in names[:2]
            found.append(((typed not in names, not is_own_name, rank(entry, counts)), entry, matching[0]))
    return [
        Completion(
            entry.name,
            "entry",
            Edit(start, place.end, entry.name + closing),
            detail=entry.header_if_read.summary,
            filter_text=name,
            entry=entry,
        )
        for _, entry, name in nsmallest(_MAX_ENTRIES, found, key=lambda item: item[0])
    ]


def _symbols(place: Cursor, library: Library) -> Iterator[Completion]:
    counts = paste_counts()
    best: dict[str, tuple[object, ...]] = {}
    matches: dict[str, Match] = {}
    for match in library.matching(place.prefix):
        is_other_name = match.key != match.symbol.lower()
        # A letter or two would match some other name of most entries.
        if is_other_name and len(place.prefix) < 3 and match.key != place.prefix:
            continue
        is_exact = match.key == place.prefix.lower()
        # `mod` is on its way to ModInt sooner than to some entry that is also called mod_inverse.
        order = (not is_exact, is_other_name, not match.entry.stem.startswith(place.prefix), rank(match.entry, counts))
        if match.symbol not in best or order < best[match.symbol]:
            best[match.symbol], matches[match.symbol] = order, match
    # With no prefix the user has asked for the list, and editors filter it as they type.
    for symbol in nsmallest(_MAX_SYMBOLS if place.prefix else _MAX_ENTRIES * 2, best, key=best.__getitem__):
        key, _, entry = matches[symbol]
        kind: Kind = "type" if entry.symbols[symbol] in ("type", "alias", "namespace") else "function"
        edit = Edit(place.start, place.position, symbol)
        detail = f"{entry.name}: {entry.header.summary}" if entry.header.summary else entry.name
        # Editors put an exact match first, so `dsu` must count as one for Dsu.
        filter_text = place.prefix if key == place.prefix.lower() else symbol if key == symbol.lower() else key
        yield Completion(symbol, kind, edit, None, detail, filter_text, entry=entry, pastes=True)


def _snippets(place: Cursor, snippets: dict[str, Snippet]) -> Iterator[Completion]:
    document, before = place.document, place.text[: place.position.column]
    for snippet in snippets.values():
        # A prefix may start with signs, as `#inc` or `!t` do.
        signs = re.match(r"\W*", snippet.prefix)
        typed = (signs[0] if signs else "") + place.prefix
        if not before.endswith(typed) or not snippet.prefix.lower().startswith(typed.lower()):
            continue
        body = snippet.body.replace("[rand]", str(Dice().six_digits())) if snippet.is_ours else snippet.body
        name = document.path.name if document.path else ""
        plain = as_plain_text(body, {"TM_FILENAME": name, "TM_FILENAME_BASE": name.rpartition(".")[0]})
        plain = re.sub(r"(?m)^\t+", lambda tabs: document.indent_unit * len(tabs[0]), plain)
        text = plain.replace("\n", document.line_end + leading_space(place.text))
        edit = Edit(Position(place.line, place.position.column - len(typed)), place.position, text)
        yield Completion(
            snippet.prefix, "snippet", edit, body, snippet.description, documentation=fenced(plain, document.language)
        )


def _abbreviations(place: Cursor, snippets: dict[str, Snippet]) -> Iterator[Completion]:
    if place.document.language != "cpp" or not place.prefix:
        return
    source = place.document.cpp
    words = [word for word in abbreviations_for(place.prefix) if word not in snippets]
    if not words:
        return
    has_ll = is_declared(source, "ll", place.line)
    sources = (source, *source.surroundings.headers)
    lines = (it.lexed[line].tokens for it in sources for line in it.lines_with("using"))
    uses_std = any("namespace" in tokens and "std" in tokens for tokens in lines)

    def spell(name: str) -> str:
        if name == "long long":
            return "ll" if has_ll else name
        return name if name in BUILTIN_TYPES or uses_std else f"std::{name}"

    for word in words:
        if not is_declared(source, word, place.line) and (text := spelled_out(word, spell)):
            yield Completion(word, "type", Edit(place.start, place.position, text), detail=text)
