"""Recognising an unedited copy of any version of an entry, however it has been indented or formatted since."""

import re
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from kyopro.base.folders import data_dir
from kyopro.languages.cpp.source import CppSource
from kyopro.languages.language import Language
from kyopro.languages.python.source import PythonSource

_CLAUSES = ("elif", "else", "except", "finally")


class Fingerprint(NamedTuple):
    size: int
    """The length of the code without its layout, which tells a search where to stop."""
    code: int
    comments: int
    """The checksum of the words in the comments. It is 0 where there are none."""

    def __str__(self) -> str:
        return "-".join(f"{number:x}" for number in self)


def is_macro_shield(tokens: tuple[str, ...]) -> bool:
    """Whether this is one of the lines with which a paste switches a macro of the user's off and on again."""
    return tokens[:2] == ("#", "undef") or tokens[:3] in (("#", "pragma", "push_macro"), ("#", "pragma", "pop_macro"))


def record_file() -> Path:
    """Each line holds a language, an entry's name, and the fingerprints of all versions of that entry."""
    return data_dir() / "algorithms" / "fingerprints.txt"


def recorded(language: Language, name: str) -> list[Fingerprint]:
    words = _records().get(f"{language.name}/{name}", "").split()
    return [Fingerprint(*(int(part, 16) for part in word.split("-"))) for word in words]


@cache
def _records() -> dict[str, str]:
    return dict(line.split(" ", 1) for line in record_file().read_text("ascii").splitlines())


def fingerprint_of(source: CppSource | PythonSource) -> Fingerprint:
    """The fingerprint of a whole copy, whose first line is its origin line."""
    return [found for _, found in _fingerprints(source, range(1, len(source.lines)))][-1]


def end_of_match(
    source: CppSource | PythonSource, lines: range, versions: Sequence[Fingerprint], with_comments: bool = True
) -> int | None:
    """The last line of the longest of these versions that the lines start with. Its comments may have been removed."""
    end, longest = None, max((version.size for version in versions), default=0)
    for line, found in _fingerprints(source, lines) if versions else ():
        ignores_comments = not with_comments or not found.comments
        if any(found == it or (ignores_comments and found[:2] == it[:2]) for it in versions):
            end = line
        if found.size >= longest:
            break
    while end and end + 1 in lines and source.lexed[end + 1].tokens[:3] == ("#", "pragma", "pop_macro"):
        end += 1
    return end


def _fingerprints(source: CppSource | PythonSource, lines: range) -> Iterator[tuple[int, Fingerprint]]:
    """Each line on which a copy could end, with the fingerprint of the text up to there."""
    pieces = _python_pieces(source, lines) if isinstance(source, PythonSource) else _cpp_pieces(source, lines)
    size = code = comments = 0
    unread = lines.start
    for last_line, text in pieces:
        size, code = size + len(text), crc32(text.encode("utf-8", "replace"), code)
        for number in range(unread, last_line + 1):
            comments = crc32(_comment_words(source, number).encode("utf-8", "replace"), comments)
        unread = last_line + 1
        yield last_line, Fingerprint(size, code, comments)


def _comment_words(source: CppSource | PythonSource, line: int) -> str:
    lexed, text = source.lexed[line], source.lines[line]
    words = "".join(re.sub(r"\W", "", text[max(it.start, 0) : it.end]) for it in lexed.quiet if it.is_comment)
    # clang-format writes such a comment after the closing brace of a namespace.
    return "" if words.startswith("namespace") and lexed.tokens[-1:] == ("}",) else words


def _cpp_pieces(source: CppSource, lines: range) -> Iterator[tuple[int, str]]:
    for number in lines:
        tokens = source.lexed[number].tokens
        if tokens and not is_macro_shield(tokens):
            # A formatter may split a string in two.
            yield number, "".join(tokens).replace('"', "")


def _python_pieces(source: PythonSource, lines: range) -> Iterator[tuple[int, str]]:
    first, is_decorator = None, False
    for number in (*lines, lines.stop):
        if number in lines and not source.lexed[number].is_top_level:
            continue
        word = source.lexed[number].tokens[0] if number in lines else ""
        if not is_decorator and word not in _CLAUSES:
            if first is not None and (text := _python_shape("\n".join(map(str.rstrip, source.lines[first:number])))):
                yield last_code_line(source, range(first, number)), text
            first = number
        is_decorator = word == "@"


def last_code_line(source: PythonSource, lines: range) -> int:
    return next(n for n in reversed(lines) if source.lexed[n].tokens or source.lexed[n].entry.quote)


@lru_cache(maxsize=512)
def _python_shape(statement: str) -> str:
    """The syntax tree as text, since formatters also change brackets, commas and quotes. Imports count as nothing."""
    import ast
    import warnings

    # Unlike ast.dump, this gives the same text in every version of Python.
    def shape(node: object) -> str:
        if isinstance(node, ast.Import | ast.ImportFrom) and not node.col_offset:
            return ""
        if isinstance(node, ast.Constant):
            return "".join(repr(node.value).replace("\\n", "").replace("\\t", "").split())
        if isinstance(node, ast.AST):
            fields = ((name, value) for name, value in ast.iter_fields(node) if value and name != "ctx")
            return f"{type(node).__name__}({','.join(f'{name}={shape(value)}' for name, value in fields)})"
        return ",".join(map(shape, node)) if isinstance(node, list) else str(node)

    try:
        with warnings.catch_warnings(action="ignore"):
            # A paste writes `builtins.sum` where the file has a `sum` of its own.
            return shape(ast.parse(statement.replace("builtins.", "")).body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return statement
