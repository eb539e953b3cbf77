"""A lexer for Python that reads one line at a time. Unlike `tokenize`, it accepts any text."""

import re
from functools import lru_cache
from typing import NamedTuple

from kyopro.base.text.brackets import DEPTH_CHANGES
from kyopro.base.text.scanning import Quiet

_TOKEN = re.compile(
    r"""(?P<comment>\#.*)|(?:[rRbBuUfFtT]{1,2})?(?P<quote>'{3}|"{3}|['"])"""
    r"""|\.?\d(?:[eE][+-]|[\w.])*|\w+|\[\d*\}|[-+*/%&|^<>=!:]=|\S"""
)
_REST_OF_STRING = {quote: re.compile(rf"(?:\\.|[^\\])*?{quote}") for quote in ("'", '"', "'''", '"""')}


class PythonCarry(NamedTuple):
    """What a line leaves open for the next."""

    quote: str = ""
    depth: int = 0
    spliced: bool = False


CLEAN = PythonCarry()


class PythonLine(NamedTuple):
    tokens: tuple[str, ...]
    columns: tuple[int, ...]
    quiet: tuple[Quiet, ...]
    entry: PythonCarry
    exit: PythonCarry

    @property
    def starts_statement(self) -> bool:
        return bool(self.tokens) and self.entry == CLEAN

    @property
    def is_top_level(self) -> bool:
        return self.starts_statement and self.columns[0] == 0


@lru_cache(maxsize=4096)
def lex_line(line: str, entry: PythonCarry = CLEAN) -> PythonLine:
    text = line.rstrip("\r\n")
    tokens: list[str] = []
    columns: list[int] = []
    quiet: list[Quiet] = []
    quote, depth, position = entry.quote, entry.depth, 0
    if quote:
        position, quote = _close(text, 0, quote)
        quiet.append(Quiet(-1, position, False, bool(quote)))
    while found := _TOKEN.search(text, position):
        start, position = found.span()
        if found["comment"]:
            quiet.append(Quiet(start, position, True, True))
            break
        if found["quote"]:
            position, quote = _close(text, position, found["quote"])
            quiet.append(Quiet(start, position, False, bool(quote)))
        tokens.append(text[start:position])
        columns.append(start)
        # These words cannot stand in brackets, so any bracket that is still open was left open by mistake.
        depth = 0 if tokens[-1] in ("def", "class", "import") else max(depth + DEPTH_CHANGES.get(tokens[-1], 0), 0)
    if len(quote) == 1 and not text.endswith("\\"):
        quote = ""
    return PythonLine(
        tuple(tokens), tuple(columns), tuple(quiet), entry, PythonCarry(quote, depth, tokens[-1:] == ["\\"])
    )


def _close(text: str, position: int, quote: str) -> tuple[int, str]:
    found = _REST_OF_STRING[quote].match(text, position)
    return (found.end(), "") if found else (len(text), quote)
