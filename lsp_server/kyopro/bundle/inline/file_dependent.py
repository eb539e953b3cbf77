"""Rewrites what would change its meaning, or show a local path, once its line moves into a bundle."""

from kyopro.bundle.inline.search import without_local_path
from kyopro.bundle.lines import BundleLine
from kyopro.languages.cpp.preprocessor.directives import Include, asked_headers, include_spelled


def with_include_level(line: BundleLine, level: int) -> BundleLine:
    """The line with the depth of its header in place of `__INCLUDE_LEVEL__`."""
    tokens = line.lexed.tokens
    for index in reversed(range(len(tokens))):
        is_tested = not {"defined", "ifdef", "ifndef"}.isdisjoint(tokens[max(index - 2, 0) : index])
        if tokens[index] == "__INCLUDE_LEVEL__" and not is_tested:
            line = _replaced(line, index, index, str(level))
    return line


def with_header_found(line: BundleLine, header: Include) -> BundleLine:
    """The line with 1 in place of each `__has_include` of the header."""
    for include, first, last in asked_headers(line.lexed.tokens):
        if include == header:
            line = _replaced(line, first, last, "1")
    return line


def without_asked_folders(line: BundleLine) -> BundleLine:
    """The line without the local paths in its `__has_include` questions."""
    for include, first, last in asked_headers(line.lexed.tokens):
        if without_local_path(include.name) != include.name:
            line = _replaced(line, first + 2, last - 1, f'"{without_local_path(include.name)}"')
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
