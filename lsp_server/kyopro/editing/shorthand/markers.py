"""`[kmp]` pastes an entry, and an empty file becomes the template."""

from collections.abc import Iterable, Iterator

from kyopro.base.errors import KyoproError
from kyopro.base.text.edits import Change, Diagnostic, Edit, Position
from kyopro.base.text.lines import with_line_ends
from kyopro.editing.shorthand.dialects import dialect_of
from kyopro.editing.shorthand.expansion import Marker
from kyopro.languages.cpp.shorthand_syntax import marker_length
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.pasting import Paster

_MAX_SUGGESTED = 50


def find_markers(document: Document, lines: Iterable[int]) -> Iterator[Marker]:
    if not (dialect := dialect_of(document)):
        return
    lexed = document.source.lexed
    for number in lines:
        tokens, columns = lexed[number].tokens, lexed[number].columns
        if tokens and (length := marker_length(tokens, 0)):
            start, end = Position(number, columns[0]), Position(number, columns[length - 1] + 1)
            marker = Marker(document.lines[number][start.column + 1 : end.column - 1].strip(), start, end)
            if marker.name != "rand" and dialect.is_entry_marker(document, marker, tokens[length:]):
                yield marker


def paste_markers(document: Document, markers: Iterable[Marker]) -> tuple[Change, list[Entry]]:
    paster = Paster(document)
    problems: list[Diagnostic] = []
    for marker in markers:
        try:
            if entry := document.catalogue.find(marker.name):
                paster.at_marker(entry, marker.start, marker.end)
            else:
                problems.append(unknown_marker_problem(document, marker, len(problems)))
        except KyoproError as error:
            problems.append(_problem(marker, str(error), []))
    return Change(tuple(paster.edits()), None, (*problems, *paster.notes)), paster.pasted


def unknown_marker_problem(document: Document, marker: Marker, earlier_problems: int) -> Diagnostic:
    """The error for a marker that names no entry. Suggestions are slow to find, so only the first errors get them."""
    nearest = document.catalogue.nearest(marker.name) if earlier_problems < _MAX_SUGGESTED else []
    return _problem(marker, document.catalogue.unknown_name_message(marker.name, nearest), nearest)


def _problem(marker: Marker, message: str, nearest: list[str]) -> Diagnostic:
    fixes = [(f"Change to [{name}]", (Edit(marker.start, marker.end, f"[{name}]"),)) for name in nearest]
    return Diagnostic(
        marker.start, marker.end, message, True, (*fixes, ("Remove it", (Edit(marker.start, marker.end, ""),)))
    )


def is_empty(document: Document) -> bool:
    return bool(document.language.skeletons) and not any(line.strip() for line in document.lines)


def template_edit(document: Document, text: str) -> Edit:
    end = Position(len(document.lines) - 1, len(document.lines[-1]))
    return Edit(Position(0, 0), end, with_line_ends(text, document.line_end) if len(document.lines) > 1 else text)
