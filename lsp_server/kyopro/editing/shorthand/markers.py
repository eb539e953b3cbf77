"""`[kmp]` pastes an entry, and an empty file becomes the template."""

from collections.abc import Iterable, Iterator
from keyword import iskeyword
from typing import NamedTuple

from kyopro.base.errors import KyoproError
from kyopro.base.text.edits import Change, Diagnostic, Edit, Position
from kyopro.base.text.lines import with_line_ends
from kyopro.editing.shorthand.python_targets import is_bound_by_pattern
from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.shorthand_syntax import LAMBDA_CONTINUATIONS, marker_length
from kyopro.library.document import Document
from kyopro.library.entry import Entry
from kyopro.library.pasting import Paster

_MAX_SUGGESTED = 50


class Marker(NamedTuple):
    name: str
    start: Position
    end: Position


def find_markers(document: Document, lines: Iterable[int]) -> Iterator[Marker]:
    if not document.language.syntax:
        return
    lexed = document.source.lexed
    for number in lines:
        tokens, columns = lexed[number].tokens, lexed[number].columns
        length = marker_length(tokens, 0) if tokens else 0
        if length and (length == len(tokens) or (columns[0] == 0 and document.is_c_family)):
            start, end = Position(number, columns[0]), Position(number, columns[length - 1] + 1)
            marker = Marker(document.lines[number][start.column + 1 : end.column - 1].strip(), start, end)
            is_marker = _in_cpp if document.is_c_family else _in_python
            if marker.name != "rand" and is_marker(document, marker, tokens[length:]):
                yield marker


def _in_cpp(document: Document, marker: Marker, rest: tuple[str, ...]) -> bool:
    source, line = document.cpp, marker.start.line
    if not any(mark[:2] == (0, nesting.STATEMENT) for mark in source.step_at(line).marks):
        return False
    later = (source.lexed[number].tokens for number in range(line + 1, len(source.lines)))
    following = (rest or next(filter(None, later), ("",)))[0]
    if following == "{" and not rest:
        # A capture list names a variable; otherwise the braces are a block below a marker.
        return marker.name != "this" and not source.symbols.anywhere(marker.name)
    return following not in LAMBDA_CONTINUATIONS and following not in ("=", ".", ",", ";")


def _in_python(document: Document, marker: Marker, _rest: tuple[str, ...]) -> bool:
    """Whether this is a marker. In Python `[x]` is a list wherever x has a value."""
    import builtins

    source, line = document.python, marker.start.line
    if not source.lexed[line].starts_statement:
        return False
    first = source.lexed[line].tokens[1]
    if first.isdigit() or first == "." or is_bound_by_pattern(source, first):
        return False
    if document.catalogue.find(marker.name):
        if marker.start.column:
            return not source.has_name_outside_lists(first)
        return not any(
            number < line and source.lexed[number].is_top_level for number in source.lines_outside_lists(first)
        )
    could_be_name = first.isidentifier() and not iskeyword(first) and " " not in marker.name
    return could_be_name and not hasattr(builtins, first) and not source.has_name_outside_lists(first)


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
    """Finding the nearest names is slow, so only a file's first problems get them."""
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
