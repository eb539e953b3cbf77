"""The library's symbols that a document uses without having their entries."""

import builtins
from collections.abc import Iterator, Sequence

from kyopro.base.text.edits import Diagnostic, Position
from kyopro.editing.libraries import Library
from kyopro.editing.pastes import paste_edits
from kyopro.editing.shorthand.markers import find_markers
from kyopro.languages.cpp.name_lookup import is_declared
from kyopro.languages.cpp.preprocessor.includes import find_include
from kyopro.languages.cpp.preprocessor.system_headers import is_atcoder_header, is_system_header
from kyopro.languages.cpp.relevant_lines import focused
from kyopro.languages.cpp.tokens import is_name
from kyopro.library.document import Document
from kyopro.library.entry import Entry


def unpasted_symbols(document: Document, library: Library, lines: Sequence[int]) -> Iterator[Diagnostic]:
    source = document.source
    is_use, is_missing = (
        (_is_cpp_use, _is_missing_in_cpp) if document.is_c_family else (_is_python_use, _is_missing_in_python)
    )
    for symbol in sorted(word for word in source.words if word in library.owners):
        entry = library.owners[symbol]
        mentions = _mentions(document, symbol, lines)
        uses = [start for start, before, after in mentions if is_use(document, start.line, before, symbol, after)]
        # A marker that is not yet expanded may bring the symbol.
        if not uses or not is_missing(document, symbol, entry) or any(find_markers(document, source.lines_with("["))):
            continue
        edits, refusal = paste_edits(document, entry, uses[0].line, symbol)
        if not edits and not refusal:
            continue
        message = refusal or f"{symbol} is in the entry {entry.name}, which is not pasted"
        fixes = ((f"Paste {entry.name}", edits),) if edits else ()
        for start in uses:
            yield Diagnostic(start, Position(start.line, start.column + len(symbol)), message, True, fixes)


def _mentions(document: Document, symbol: str, lines: Sequence[int]) -> Iterator[tuple[Position, str, str]]:
    """Each place on these lines where the symbol is not a member, with the tokens before and after it."""
    for number in (it for it in document.source.lines_with(symbol) if it in lines):
        line = document.source.lexed[number]
        tokens = ("", *line.tokens, "")
        for column, before, token, after in zip(line.columns, tokens, tokens[1:], tokens[2:], strict=False):
            if token == symbol and before not in (".", "->", "::"):
                yield Position(number, column), before, after


def _is_python_use(_document: Document, _line: int, _before: str, _symbol: str, after: str) -> bool:
    return after in ("(", ".")


def _is_missing_in_python(document: Document, symbol: str, entry: Entry) -> bool:
    if hasattr(builtins, symbol) or document.python.may_bind(symbol):
        return False
    return entry.is_ours or not document.python.star_imports


def _is_cpp_use(document: Document, line: int, before: str, symbol: str, after: str) -> bool:
    """Whether the symbol is called or used as a type, in code that the compiler reads."""
    if document.cpp.lexed[line].in_directive or document.cpp.step_at(line).entry.is_dead:
        return False
    is_type = symbol[0].isupper() and after in ("&", "*", "&&", ">", ">>")
    return (is_type or after in ("(", "<", "::", "{") or is_name(after)) and not is_name(before)


def _is_missing_in_cpp(document: Document, symbol: str, entry: Entry) -> bool:
    source = document.cpp
    if is_declared(source, symbol) or source.surroundings.has_missing_header:
        return False
    if focused(source, (), [symbol]).symbols.anywhere(symbol):
        return False
    # The user's `gcd` may also be the standard library's, which has no CamelCase names.
    is_camel_case = symbol[0].isupper() and not symbol.isupper()
    if not entry.is_ours and not is_camel_case:
        return False
    return not _includes_unknown_library(document) and not _is_given_to_macro(document, symbol)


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
