"""Splits C++ into tokens one line at a time, so that an edit needs only its own lines read again."""

import re
from functools import lru_cache
from typing import NamedTuple

from kyopro.base.text.scanning import Quiet

_LETTER = r"[^\s\x00-#%-/:-@\[-^`{-\x7f]"
_TOKEN = re.compile(
    r"""(?P<comment>//.*|/\*)"""
    r"""|(?P<raw>(?:u8|[uUL])?R"[^ ()\\]{0,16}\()"""
    r"""|(?P<quote>(?:u8|[uUL])?["'])"""
    rf"""|\.?\d(?:[eEpP][+-]|'\w|[\w.])*|{_LETTER}+"""
    # `[500}` is the random marker; as brackets it would close a block.
    r"""|\[\d*\}|::|->\*?|\+\+|--|<=>|<<=?|>>=?|&&|\|\||\.\.\.|\#\#|[-+*/%&|^<>=!]=|\S"""
)
_REST_OF_LITERAL = {'"': re.compile(r'(?:[^"\\]|\\.)*+"\w*'), "'": re.compile(r"(?:[^'\\]|\\.)*+'\w*")}
_BEFORE_HEADER_NAME = {("#", "include"), ("#", "include_next"), ("#", "import"), ("__has_include", "(")}


class Carry(NamedTuple):
    """What a line leaves open for the next."""

    closer: str = ""
    """What ends the open comment or literal: `*/`, a quote, a raw string's end, or `//` for a continued comment."""
    in_directive: bool = False
    spliced: bool = False
    """Whether the line ended in a backslash."""


CLEAN = Carry()


class LexedLine(NamedTuple):
    tokens: tuple[str, ...]
    """Comments are not tokens. A literal over several lines has one token, which is its part on the first line."""
    columns: tuple[int, ...]
    quiet: tuple[Quiet, ...]
    in_directive: bool
    entry: Carry
    exit: Carry


@lru_cache(maxsize=4096)
def lex_line(line: str, entry: Carry = CLEAN) -> LexedLine:
    text = line.rstrip("\r\n")
    spliced = text.rstrip(" \t").endswith("\\")
    tokens: list[str] = []
    columns: list[int] = []
    quiet: list[Quiet] = []
    closer, position = entry.closer, 0
    if closer:
        position, closer = _close(text, 0, closer)
        quiet.append(Quiet(-1, position, entry.closer in ("*/", "//"), bool(closer)))
    while found := _TOKEN.search(text, position):
        token, kind = found.group(), found.lastgroup
        start, position = found.span()
        if kind:
            position, closer = _close(text, position, _closer_of(token, kind))
            quiet.append(Quiet(start, position, kind == "comment", bool(closer)))
            if kind == "comment":
                continue
            token = text[start:position]
        elif token == "<" and tuple(tokens[-2:]) in _BEFORE_HEADER_NAME:
            position = text.find(">", start) + 1 or len(text)
            token = text[start:position]
            quiet.append(Quiet(start, position, False, not token.endswith(">")))
        elif token == "\\" and not text[position:].strip():
            break
        tokens.append(token)
        columns.append(start)
    if closer in ("//", '"', "'") and not spliced:
        closer = ""
    in_directive = entry.in_directive or (tokens[:1] == ["#"] and entry.closer in ("", "*/"))
    carry = Carry(closer, in_directive, spliced) if closer or spliced else CLEAN
    return LexedLine(tuple(tokens), tuple(columns), tuple(quiet), in_directive, entry, carry)


def _closer_of(opener: str, kind: str) -> str:
    if kind == "comment":
        return "*/" if opener == "/*" else "//"
    if kind == "raw":
        delimiter = opener.partition('"')[2].removesuffix("(")
        return f'){delimiter}"'
    return opener[-1]


def _close(text: str, position: int, closer: str) -> tuple[int, str]:
    """Where the open comment or literal ends on this line, and its closer if it is still open."""
    if closer in _REST_OF_LITERAL:
        found = _REST_OF_LITERAL[closer].match(text, position)
        return (found.end(), "") if found else (len(text), closer)
    end = -1 if closer == "//" else text.find(closer, position)
    return (end + len(closer), "") if end >= 0 else (len(text), closer)
