"""The lines that pasted entries take up in a document."""

from collections.abc import Iterator
from typing import NamedTuple
from weakref import WeakKeyDictionary

from kyopro.languages.cpp.declarations import declared_by
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.python.source import PythonSource
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.fingerprints import end_of_match, is_macro_shield, last_code_line, recorded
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


class _Definition(NamedTuple):
    """A statement or directive at file scope."""

    last_line: int
    head: tuple[str, ...]
    """The tokens before its body."""
    names: list[str]
    can_be_last: bool = True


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
    """An edited copy goes on while its definitions are the entry's, by name or by head, whatever their bodies are."""
    versions = recorded(document.language, origin.entry.name)
    last = end_of_match(document.source, origin.below, versions) or _end_of_definitions(document, origin)
    return PastedRange(origin.entry.name, origin.line, last) if last else None


def _end_of_definitions(document: Document, origin: Origin) -> int | None:
    entry, last = origin.entry, None
    heads = {it.head for it in _definitions(entry.source, range(len(entry.lines)))}
    for definition in _definitions(document.source, origin.below):
        is_entrys = definition.head in heads or not entry.declared.keys().isdisjoint(definition.names)
        if not is_entrys and not is_macro_shield(definition.head):
            break
        if definition.can_be_last:
            last = definition.last_line
    return last


def _definitions(source: CppSource | PythonSource, lines: range) -> Iterator[_Definition]:
    return _in_python(source, lines) if isinstance(source, PythonSource) else _in_cpp(source, lines)


def _in_cpp(source: CppSource, lines: range) -> Iterator[_Definition]:
    tokens: list[str] = []
    depth = len(source.step_at(lines.start - 1).exit.frames) if lines.start else 1
    for number in lines:
        line, after = source.lexed[number], source.step_at(number).exit
        tokens += line.tokens
        if tokens and len(after.frames) <= depth and not after.seen and not line.exit.spliced:
            head = tuple(tokens[: tokens.index("{")] if "{" in tokens else tokens)
            can_be_last = head[:1] != ("#",) or head[1:2] == ("endif",) or head[1:3] == ("pragma", "pop_macro")
            yield _Definition(number, head, [it.name for it in declared_by(head)], can_be_last)
            tokens = []


def _in_python(source: PythonSource, lines: range) -> Iterator[_Definition]:
    starts = [number for number in lines if source.lexed[number].is_top_level]
    for start, stop in zip(starts, [*starts[1:], lines.stop], strict=False):
        statement = source.statement_at(start)
        last = last_code_line(source, range(start, stop))
        yield _Definition(last, statement.tokens, statement.defined_names, not statement.is_import)
