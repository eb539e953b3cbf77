"""The few words whose meaning depends on the file that they stand in."""

from collections.abc import Callable

from kyopro.bundle.inline.search import without_local_path
from kyopro.bundle.lines import BundleLine
from kyopro.languages.cpp.preprocessor.directives import Include, include_spelled


def with_include_level(line: BundleLine, level: int) -> BundleLine:
    tokens = line.lexed.tokens
    for index in reversed(range(len(tokens))):
        is_tested = not {"defined", "ifdef", "ifndef"}.isdisjoint(tokens[max(index - 2, 0) : index])
        if tokens[index] == "__INCLUDE_LEVEL__" and not is_tested:
            line = _replaced(line, index, index, str(level))
    return line


def with_headers_found(line: BundleLine, is_inlined: Callable[[Include], bool]) -> BundleLine:
    """`__has_include` of a header that is inlined becomes 1, since the judge has no such file."""
    tokens = line.lexed.tokens
    for index in reversed(range(len(tokens))):
        if tokens[index : index + 2] == ("__has_include", "(") and ")" in tokens[index:]:
            end = tokens.index(")", index)
            columns = line.lexed.columns
            include = include_spelled(line.text[columns[index + 2] : columns[end]].strip())
            if include and is_inlined(include):
                line = _replaced(line, index, end, "1")
            elif include and without_local_path(include.name) != include.name:
                line = _replaced(line, index + 2, end - 1, f'"{without_local_path(include.name)}"')
    return line


def without_folder(definition: BundleLine) -> BundleLine:
    """A `#define` of a header's name, without the local path in it."""
    tokens = definition.lexed.tokens
    include = include_spelled("".join(tokens[3:])) if tokens[:2] == ("#", "define") else None
    if not include or without_local_path(include.name) == include.name:
        return definition
    return _replaced(definition, 3, len(tokens) - 1, f'"{without_local_path(include.name)}"')


def _replaced(line: BundleLine, first: int, last: int, text: str) -> BundleLine:
    columns, tokens = line.lexed.columns, line.lexed.tokens
    return line.reworded(line.text[: columns[first]] + text + line.text[columns[last] + len(tokens[last]) :])
