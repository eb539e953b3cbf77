"""Finds where a name is declared. Only the lines that mention it are read, so this suits every keystroke."""

import re
from collections.abc import Iterator
from functools import lru_cache

from kyopro.languages.cpp import nesting
from kyopro.languages.cpp.outline import Scope
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.cpp.symbols import Symbols

_REACH = 8


def file_scope_line(source: CppSource, name: str) -> int | None:
    """The last line that declares the name at file scope."""
    lines = [line for line in _live_lines_with(source, name) if len(source.step_at(line).entry.frames) == 1]
    return next((line for line in reversed(lines) if (name, True) in _declared_around(source, line)), None)


def used_namespace_line(source: CppSource, name: str) -> int | None:
    """The line that declares the name in a namespace whose names need no qualifier, or 0 if a header does."""
    frames = (source.step_at(line).entry.frames for line in _live_lines_with(source, name))
    may_be_here = any(it[-1].kind == nesting.NAMESPACE for it in frames) or any(
        "namespace" in source.lexed[line].tokens for line in source.lines_with(name)
    )
    files = [source.symbols] if may_be_here else []
    for symbol in (it for symbols in (*files, *source.header_symbols(name)) for it in symbols.by_name.get(name, ())):
        if symbol.scope.kind == nesting.NAMESPACE and _is_open(symbol.scope, symbol.symbols, used_namespaces(source)):
            return symbol.symbols.outline.token_lines[symbol.statement.start] if symbol.symbols in files else 0
    return None


def used_namespaces(source: CppSource) -> set[str]:
    """The last part of each name after `using namespace`, in any scope of the file or of its headers."""
    files = (source, *source.surroundings.headers)
    lines = (" ".join(file.lexed[line].tokens) for file in files for line in file.lines_with("namespace"))
    return {name for line in lines for name in re.findall(r"using namespace (?:(?:\w+ )?:: )*(\w+)", line)}


def _is_open(scope: Scope, symbols: Symbols, used: set[str]) -> bool:
    while scope.kind == nesting.NAMESPACE and scope.owner:
        head = symbols.outline.tokens[scope.owner.start : scope.start]
        if head[-1] in used:
            return True
        if head[0] == "namespace" and len(head) > 1:
            return False
        scope = scope.owner.scope
    return scope.kind == nesting.FILE


def is_declared(source: CppSource, name: str, except_line: int = -1) -> bool:
    """Whether the name is a macro, or is declared in any scope of the file or of the user's headers."""
    if name in source.macros or is_declared_in_header(source, name):
        return True
    declared: Iterator[frozenset[tuple[str, bool]]]
    declared = (_declared_around(source, line) for line in _live_lines_with(source, name) if line != except_line)
    return any((name, True) in names or (name, False) in names for names in declared)


def is_declared_in_header(source: CppSource, name: str) -> bool:
    return any(name in symbols.by_name for symbols in source.header_symbols(name))


def _live_lines_with(source: CppSource, name: str) -> Iterator[int]:
    return (line for line in source.lines_with(name) if not source.step_at(line).entry.is_dead)


def _declared_around(source: CppSource, line: int) -> frozenset[tuple[str, bool]]:
    """The names that a line's statements declare, each with whether it is in the scope where they start."""
    first = last = line
    while first > max(line - _REACH, 0) and source.step_at(first).entry.seen:
        first -= 1
    while last < min(line + _REACH, len(source.lines) - 1) and source.step_at(last).exit.seen:
        last += 1
    code = [" ".join(it.tokens) for it in source.lexed[first : last + 1] if not it.in_directive]
    return _declared_in("\n".join(code))


@lru_cache(maxsize=1024)
def _declared_in(text: str) -> frozenset[tuple[str, bool]]:
    symbols = CppSource.of(text).symbols
    file = symbols.outline.file
    return frozenset((name, symbol.scope is file) for name, named in symbols.by_name.items() for symbol in named)
