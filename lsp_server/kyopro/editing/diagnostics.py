"""Mistakes in shorthands, and library symbols that are used but not pasted. Correct code gets none."""

import builtins
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kyopro.base.text.edits import Diagnostic, Edit, Position
from kyopro.editing.libraries import Library
from kyopro.editing.pastes import paste_edits
from kyopro.editing.previews import previews_on
from kyopro.editing.problems import facts_of
from kyopro.editing.shorthand.expanding import expand, expansions_in
from kyopro.editing.shorthand.markers import find_markers, is_empty, unknown_marker_problem
from kyopro.editing.shorthand.random_numbers import Dice, random_expansions
from kyopro.languages.cpp.name_lookup import is_declared
from kyopro.languages.cpp.preprocessor.includes import find_include
from kyopro.languages.cpp.preprocessor.system_headers import is_atcoder_header, is_system_header
from kyopro.languages.cpp.relevant_lines import focused
from kyopro.languages.cpp.tokens import is_name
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
    for expansion in (*random_expansions(document, with_brackets, Dice()), *expansions_in(document, lines, None)):
        problems += expansion.problems
    return problems + list(_unpasted_symbols(document, library, lines))


def _template_hint(document: Document) -> list[Diagnostic]:
    path = document.path
    if path and (path.name == "__init__.py" or path.suffix.startswith(".h")):
        return []
    fix = ("Insert the template", expand(document, problem=facts_of(document))[0].edits)
    message = "for your template, expand this empty file, complete the word `template`, or take the quick fix"
    return [Diagnostic(Position(0, 0), Position(0, 0), message, False, (fix,), is_hint=True)]


def actions_for(document: Document, library: Library, first_line: int, last_line: int) -> list[CodeAction]:
    lines = range(first_line, last_line + 1)
    problems = problems_in(document, library, lines)
    actions = [CodeAction(title, edits, problem) for problem in problems for title, edits in problem.fixes]
    for preview in previews_on(document, first_line) if document.language.syntax else ():
        typed = document.lines[first_line][preview.start.column : preview.end.column]
        title = f"Paste {preview.entry.name}" if preview.entry else f"Expand {typed}"
        actions.append(CodeAction(title, preview.edits, None, preview.entry))
    return actions


def _unpasted_symbols(document: Document, library: Library, lines: Sequence[int]) -> Iterator[Diagnostic]:
    source = document.source
    for symbol in sorted(word for word in source.words if word in library.owners):
        entry = library.owners[symbol]
        uses = [start for start in _uses(document, symbol) if start.line in lines]
        if not uses or not _is_missing(document, symbol, entry):
            continue
        edits, refusal = paste_edits(document, entry, uses[0].line, symbol)
        if not edits and not refusal:
            continue
        message = refusal or f"{symbol} is in the entry {entry.name}, which is not pasted"
        fixes = ((f"Paste {entry.name}", edits),) if edits else ()
        for start in uses:
            yield Diagnostic(start, Position(start.line, start.column + len(symbol)), message, True, fixes)


def _uses(document: Document, symbol: str) -> Iterator[Position]:
    """The places where the symbol is called or used as a type."""
    source = document.source
    for number in source.lines_with(symbol):
        line = source.lexed[number]
        if document.is_c_family and (
            document.cpp.lexed[number].in_directive or document.cpp.step_at(number).entry.is_dead
        ):
            continue
        tokens = ("", *line.tokens, "")
        for index in (index for index, token in enumerate(tokens) if token == symbol):
            before, after = tokens[index - 1], tokens[index + 1]
            if document.is_c_family:
                is_type = symbol[0].isupper() and after in ("&", "*", "&&", ">", ">>")
                is_use = (is_type or after in ("(", "<", "::", "{") or is_name(after)) and not is_name(before)
            else:
                is_use = after in ("(", ".")
            if is_use and before not in (".", "->", "::"):
                yield Position(number, line.columns[index - 1])


def _is_missing(document: Document, symbol: str, entry: Entry) -> bool:
    markers = find_markers(document, document.source.lines_with("["))
    if document.is_python:
        if hasattr(builtins, symbol) or document.python.may_bind(symbol):
            return False
        return (entry.is_ours or not document.python.star_imports) and not any(markers)
    source = document.cpp
    if is_declared(source, symbol) or source.surroundings.has_missing_header:
        return False
    if focused(source, (), [symbol]).symbols.anywhere(symbol):
        return False
    # The user's `gcd` may also be the standard library's, which has no CamelCase names.
    if not entry.is_ours and not (symbol[0].isupper() and not symbol.isupper()):
        return False
    return not any(markers) and not _includes_unknown_library(document) and not _is_given_to_macro(document, symbol)


def _includes_unknown_library(document: Document) -> bool:
    includes = (directive.include for directive in document.cpp.directives if directive.include)
    return any(
        not include.is_quoted
        and (include.name.endswith("pp") or "/" in include.name)
        and not (is_system_header(include.name) or is_atcoder_header(include.name))
        and not find_include(include, None, document.search_path)
        for include in includes
    )


def _is_given_to_macro(document: Document, symbol: str) -> bool:
    source = document.cpp
    lines = (source.lexed[number] for number in source.lines_with(symbol))
    return any(
        line.in_directive or (before in ("(", ",") and after in (")", ","))
        for line in lines
        for before, token, after in zip(("", *line.tokens), line.tokens, (*line.tokens[1:], ""), strict=False)
        if token == symbol and line.tokens[0] in source.macros
    )
