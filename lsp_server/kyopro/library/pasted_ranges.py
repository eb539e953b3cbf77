"""The lines that pasted entries take up in a document."""

from collections.abc import Iterator
from typing import NamedTuple

from kyopro.languages.cpp.declarations import declared_by
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.python.source import PythonSource
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.origin import entry_named_by

_SHIELDS = (("#", "pragma", "push_macro"), ("#", "pragma", "pop_macro"), ("#", "undef"))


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


def pasted_ranges(document: Document, around: int | None = None) -> list[PastedRange]:
    """A copy goes on while its definitions are the entry's, by name or by head, whatever their bodies are now.

    With `around`, only the copy that an insertion before that line would split.
    """
    lines = document.lines if document.language.syntax else ()
    origins = [(n, name) for n, line in enumerate(lines) if "kyopro" in line and (name := entry_named_by(line))]
    ranges = []
    for index, (first, name) in enumerate(origins):
        entry = next((it for it in document.catalogue.entries if it.is_ours and it.name == name), None)
        stop = origins[index + 1][0] if index + 1 < len(origins) else len(lines)
        is_near = around is None or first < around < stop
        if (
            entry
            and is_near
            and (last := _last_line(document, entry, range(first + 1, stop)))
            and last >= (around or 0)
        ):
            ranges.append(PastedRange(name, first, last))
    return ranges


def _last_line(document: Document, entry: Entry, lines: range) -> int | None:
    own = entry.source
    heads = {it.head for it in _definitions(own, range(len(own.lines)))}
    last = None
    for definition in _definitions(document.source, lines):
        is_shield = any(definition.head[: len(start)] == start for start in _SHIELDS)
        if not is_shield and definition.head not in heads and entry.declared.keys().isdisjoint(definition.names):
            break
        last = definition.last_line if definition.can_be_last else last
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
            can_be_last = head[0] != "#" or head[1:2] == ("endif",) or head[:3] == _SHIELDS[1]
            yield _Definition(number, head, [it.name for it in declared_by(head)], can_be_last)
            tokens = []


def _in_python(source: PythonSource, lines: range) -> Iterator[_Definition]:
    starts = [number for number in lines if source.lexed[number].is_top_level]
    for start, stop in zip(starts, [*starts[1:], lines.stop], strict=False):
        statement = source.statement_at(start)
        last = next(n for n in reversed(range(start, stop)) if source.lexed[n].tokens or source.lexed[n].entry.quote)
        yield _Definition(last, statement.tokens, statement.defined_names, not statement.is_import)
