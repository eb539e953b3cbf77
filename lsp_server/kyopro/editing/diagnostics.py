"""Mistakes in shorthands, and library symbols that are used but not pasted. Correct code gets none."""

from collections.abc import Sequence
from typing import NamedTuple

from kyopro.base.text.edits import Diagnostic, Edit, Position
from kyopro.editing.libraries import Library
from kyopro.editing.previews import expansions_on, previews_on
from kyopro.editing.problems import facts_of
from kyopro.editing.shorthand.expanding import expand
from kyopro.editing.shorthand.markers import find_markers, is_empty, unknown_marker_problem
from kyopro.editing.unpasted_symbols import unpasted_symbols
from kyopro.library.document import Document
from kyopro.library.entry import Entry


class CodeAction(NamedTuple):
    title: str
    edits: tuple[Edit, ...]
    problem: Diagnostic | None = None
    entry: Entry | None = None


def problems_in(document: Document, library: Library, lines: Sequence[int] | None = None) -> list[Diagnostic]:
    if is_empty(document):
        return _template_hint(document)
    if not document.language.syntax:
        return []
    if lines is None:
        document.check_limits()
        lines = range(len(document.lines))
    with_brackets = [line for line in lines if "[" in document.lines[line]]
    unknown = (marker for marker in find_markers(document, with_brackets) if not document.catalogue.find(marker.name))
    problems = [unknown_marker_problem(document, marker, count) for count, marker in enumerate(unknown)]
    problems += [problem for expansion in expansions_on(document, lines, None) for problem in expansion.problems]
    return problems + list(unpasted_symbols(document, library, lines))


def _template_hint(document: Document) -> list[Diagnostic]:
    path = document.path
    if path and (path.name == "__init__.py" or path.suffix.startswith(".h")):
        return []
    fix = ("Insert the template", expand(document, problem=facts_of(document))[0].edits)
    message = "to insert your template, take the quick fix, expand this empty file, or complete the word `template`"
    return [Diagnostic(Position(0, 0), Position(0, 0), message, False, (fix,), is_hint=True)]


def actions_for(document: Document, library: Library, first_line: int, last_line: int) -> list[CodeAction]:
    lines = range(first_line, last_line + 1)
    problems = problems_in(document, library, lines)
    actions = [CodeAction(title, edits, problem) for problem in problems for title, edits in problem.fixes]
    if not document.language.syntax:
        return actions
    for preview in previews_on(document, first_line):
        typed = document.lines[first_line][preview.start.column : preview.end.column]
        title = f"Paste {preview.entry.name}" if preview.entry else f"Expand {typed}"
        actions.append(CodeAction(title, preview.edits, None, preview.entry))
    return actions
