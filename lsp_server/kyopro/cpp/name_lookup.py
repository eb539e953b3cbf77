"""Where a name is declared, found from the lines that mention it: quick enough for every keystroke."""

from collections.abc import Iterator
from functools import lru_cache

from kyopro.cpp.source import CppSource

_REACH = 8


def file_scope_line(source: CppSource, name: str) -> int | None:
    """The last line that declares the name at file scope."""
    lines = [line for line in _live_lines_with(source, name) if len(source.step_at(line).entry.frames) == 1]
    return next((line for line in reversed(lines) if (name, True) in _declared_around(source, line)), None)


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
    """The names in the statements on a line, each with whether it is at the level of the first of them."""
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
