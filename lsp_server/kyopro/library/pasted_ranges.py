"""The lines that pasted entries take up in a document."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.fingerprints import end_of_match, recorded
from kyopro.library.origin import entry_named_by


class Origin(NamedTuple):
    """An origin line that names one of our entries."""

    entry: Entry
    line: int
    below: range
    """The lines from there to the next origin line or the end of the text."""


class PastedRange(NamedTuple):
    name: str
    first_line: int
    """The origin line."""
    last_line: int


# A completion list works out several pastes in one document, and each of them asks for its origins.
_origins: WeakKeyDictionary[Document, list[Origin]] = WeakKeyDictionary()


def origins_in(document: Document) -> list[Origin]:
    if document not in _origins:
        _origins[document] = list(_find_origins(document))
    return _origins[document]


def _find_origins(document: Document) -> Iterator[Origin]:
    lines = document.lines if document.language.syntax else ()
    named = [(n, name) for n, line in enumerate(lines) if "kyopro" in line and (name := entry_named_by(line))]
    stops = [*(number for number, _ in named[1:]), len(lines)]
    for (number, name), stop in zip(named, stops, strict=False):
        if entry := document.catalogue.our_entry(name):
            yield Origin(entry, number, range(number + 1, stop))


def pasted_ranges(document: Document) -> list[PastedRange]:
    """The copies that count as library code. A plain form is the user's own to read and change, so it is left out."""
    ranges = (range_at(document, origin) for origin in origins_in(document) if not origin.entry.is_plain)
    return list(filter(None, ranges))


def copy_split_by(document: Document, line: int) -> PastedRange | None:
    """The copy that an insertion before this line would cut in two."""
    found = next((range_at(document, origin) for origin in origins_in(document) if line in origin.below), None)
    return found if found and line <= found.last_line else None


def range_at(document: Document, origin: Origin) -> PastedRange | None:
    """The lines of the copy below an origin line, or None if the copy has been deleted."""
    versions = recorded(document.language, origin.entry.name)
    last = end_of_match(document.code, origin.below, versions) or _end_of_edited_copy(document, origin)
    return PastedRange(origin.entry.name, origin.line, last) if last else None


def _end_of_edited_copy(document: Document, origin: Origin) -> int | None:
    """An edited copy goes on while its definitions are the entry's, by name or by head, whatever their bodies are."""
    entry, last = origin.entry, None
    heads = {it.head for it in entry.code.definitions(range(len(entry.lines)))}
    for definition in document.code.definitions(origin.below):
        if definition.head not in heads and entry.declared.keys().isdisjoint(definition.names):
            break
        if definition.can_end_copy:
            last = definition.last_line
    return last and document.code.end_of_shield(last)
