"""Recognising an unedited copy of any version of an entry, however it has been indented or formatted since."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from kyopro.base.folders import data_dir
from kyopro.languages.language import Language
from kyopro.library.code import Code


class Fingerprint(NamedTuple):
    size: int
    """The length of the code without its layout, which tells a search where to stop."""
    code: int
    """The checksum of the code without its layout."""
    comments: int
    """The checksum of the words in the comments. It is 0 where there are none."""

    def __str__(self) -> str:
        return "-".join(f"{number:x}" for number in self)


def record_file() -> Path:
    """Each line holds a language, an entry's name, and the fingerprints of all versions of that entry."""
    return data_dir() / "algorithms" / "fingerprints.txt"


def recorded(language: Language, name: str) -> list[Fingerprint]:
    words = _records().get(f"{language.name}/{name}", "").split()
    return [Fingerprint(*(int(part, 16) for part in word.split("-"))) for word in words]


@cache
def _records() -> dict[str, str]:
    return dict(line.split(" ", 1) for line in record_file().read_text("ascii").splitlines())


def fingerprint_of(code: Code) -> Fingerprint:
    """The fingerprint of a whole copy, whose first line is its origin line."""
    return [found for _, found in _fingerprints(code, range(1, len(code.source.lines)))][-1]


def end_of_match(code: Code, lines: range, versions: Sequence[Fingerprint], with_comments: bool = True) -> int | None:
    """The last line of a copy of one of these versions, if the lines start with one. It may lack all its comments."""
    end, longest = None, max((version.size for version in versions), default=0)
    for line, found in _fingerprints(code, lines):
        ignores_comments = not with_comments or not found.comments
        if any(found == it or (ignores_comments and found[:2] == it[:2]) for it in versions):
            end = line
        if found.size >= longest:
            break
    return end and code.end_of_shield(end)


def _fingerprints(code: Code, lines: range) -> Iterator[tuple[int, Fingerprint]]:
    """Each line on which a copy could end, with the fingerprint of the text up to there."""
    size = checksum = comments = 0
    unread = lines.start
    for last_line, text in code.pieces(lines):
        size, checksum = size + len(text), crc32(text.encode("utf-8", "replace"), checksum)
        for number in range(unread, last_line + 1):
            comments = crc32(_comment_words(code, number).encode("utf-8", "replace"), comments)
        unread = last_line + 1
        yield last_line, Fingerprint(size, checksum, comments)


def _comment_words(code: Code, line: int) -> str:
    lexed, text = code.source.lexed[line], code.source.lines[line]
    words = "".join(re.sub(r"\W", "", text[max(it.start, 0) : it.end]) for it in lexed.quiet if it.is_comment)
    # clang-format writes such a comment after the closing brace of a namespace.
    return "" if words.startswith("namespace") and lexed.tokens[-1:] == ("}",) else words
