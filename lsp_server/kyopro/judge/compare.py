"""Comparing a program's output with the expected one, token by token, in bounded memory."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from itertools import chain, compress, count, islice, zip_longest
from operator import ne
from typing import NamedTuple

from kyopro.judge.reports import Difference, Token
from kyopro.text.encodings import ENCODING_ADVICE, has_legacy_bytes

_CHUNK_BYTES = 1 << 18
_NEAR_BYTES = 400
_SPACE = re.compile(rb"\s")
_TOKEN = re.compile(rb"\S+")
_INTEGER = re.compile(rb"[-+]?\d+")
_NUMBER = re.compile(rb"[-+]?(?:\d++\.?\d*+|\.\d+)(?:[eE][-+]?\d+)?")


class Comparison(NamedTuple):
    difference: Difference | None = None
    message: str = ""
    note: str = ""
    hint: str = ""


def compare(actual: bytes, expected: bytes, tolerance: float | None = None, exact: bool = False) -> Comparison:
    """`exact` also wants the same tokens on the same lines, with the same spaces before them."""
    if actual == expected:
        return Comparison()
    if b"\r" in actual:
        actual = actual.replace(b"\r\n", b"\n")
    if actual.rstrip() == expected.rstrip():
        return Comparison()
    for index, printed, wanted in _unequal_tokens(actual, expected):
        if not (tolerance is not None and _is_close(printed, wanted, tolerance)):
            return Comparison(*_difference(expected, actual, index), hint=_hint(actual, expected, tolerance))
    line = _first_line_laid_out_otherwise(actual, expected, tolerance is not None)
    if line is None:
        return Comparison()
    if not exact:
        return Comparison(note=f"the tokens match, but the spaces or line breaks differ from line {line}")
    wanted_line, printed_line = (Token(_line_text(data, line), line, 1) for data in (expected, actual))
    return Comparison(Difference(wanted_line, printed_line), f"line {line}: the spaces or line breaks differ")


def _chunks(data: bytes, boundary: re.Pattern[bytes] = _SPACE) -> Iterator[tuple[int, bytes]]:
    start = 0
    while start < len(data):
        found = boundary.search(data, start + _CHUNK_BYTES)
        end = found.end() if found else len(data)
        yield start, data[start:end]
        start = end


def _tokens(data: bytes) -> Iterator[bytes]:
    return chain.from_iterable(chunk.split() for _, chunk in _chunks(data))


def _lines(data: bytes) -> Iterator[bytes]:
    chunks = _chunks(data, re.compile(b"\n"))
    return map(bytes.rstrip, chain.from_iterable(chunk.removesuffix(b"\n").split(b"\n") for _, chunk in chunks))


def _unequal_tokens(actual: bytes, expected: bytes) -> Iterator[tuple[int, bytes, bytes]]:
    """The index and both tokens. An output that has ended gives empty ones."""
    ours, theirs = _tokens(actual), _tokens(expected)
    for start in count(0, 4096):
        printed, wanted = list(islice(ours, 4096)), list(islice(theirs, 4096))
        if printed != wanted:
            for index, pair in enumerate(zip_longest(printed, wanted, fillvalue=b""), start):
                if pair[0] != pair[1]:
                    yield index, *pair
        elif not printed:
            return


def _is_close(printed: bytes, wanted: bytes, tolerance: float) -> bool:
    if not (_NUMBER.fullmatch(printed) and _NUMBER.fullmatch(wanted)):
        return False
    if _INTEGER.fullmatch(printed) and _INTEGER.fullmatch(wanted):
        return {printed, wanted} == {b"0", b"-0"}
    ours, theirs = float(printed), float(wanted)
    # The last term keeps an error of just the tolerance from failing on rounding.
    return math.isfinite(ours - theirs) and abs(ours - theirs) <= (tolerance + 1e-15) * max(1.0, abs(theirs))


def _offset_of(data: bytes, index: int) -> tuple[int, bytes]:
    """Where a token starts, and the token. It is empty at the end of the output."""
    for start, chunk in _chunks(data):
        if index < (in_chunk := len(chunk.split())):
            found = next(islice(_TOKEN.finditer(chunk), index, None))
            return start + found.start(), found[0]
        index -= in_chunk
    return len(data.rstrip()), b""


def _text(data: bytes) -> str:
    return data.decode("utf-8", "replace")


def _difference(expected: bytes, actual: bytes, index: int) -> tuple[Difference, str]:
    places = [_offset_of(data, index) for data in (expected, actual)]
    texts = [_text(token) for _, token in places]
    # In a long token, such as a string answer, point at the first wrong character.
    same = next(compress(count(), map(ne, *texts)), min(map(len, texts)))
    skipped = same - 10 if same > 30 and max(map(len, texts)) > 60 else 0
    tokens = []
    for data, (offset, _), text in zip((expected, actual), places, texts, strict=True):
        offset += len(text[: max(skipped - 1, 0)].encode())
        column = len(_text(data[data.rfind(b"\n", 0, offset) + 1 : offset])) + 1
        shown = _brief(f"…{text[skipped:]}" if skipped else text)
        nearby = _text(data[max(offset - _NEAR_BYTES, 0) : offset]), _text(data[offset : offset + _NEAR_BYTES])
        tokens.append(Token(shown or None, data.count(b"\n", 0, offset) + 1, column, *nearby))
    wanted, printed = (it.text or "the end of the output" for it in tokens)
    message = f"line {tokens[1].line}, column {tokens[1].column}: expected {wanted}, got {printed}"
    return Difference(*tokens), message


def _brief(text: str) -> str:
    return text if len(text) <= 60 else f"{text[:59]}…"


def _line_text(data: bytes, line: int) -> str | None:
    text = next(islice(_lines(data), line - 1, None), None)
    return None if text is None else _brief(_text(text))


def _first_line_laid_out_otherwise(actual: bytes, expected: bytes, tokens_may_differ: bool) -> int | None:
    for number, (printed, wanted) in enumerate(zip_longest(_lines(actual), _lines(expected), fillvalue=b""), 1):
        if printed != wanted and not (tokens_may_differ and _TOKEN.sub(b"x", printed) == _TOKEN.sub(b"x", wanted)):
            return number
    return None


def _hint(actual: bytes, expected: bytes, tolerance: float | None) -> str:
    if not actual.strip():
        return "the program printed nothing"
    if not expected.strip():
        return "the expected output is empty: fill it in, or delete its file to just run the case"
    unequal = list(islice(_unequal_tokens(actual, expected), 10_000))
    for side, token in zip(("the output", "the expected output"), unequal[0][1:], strict=True):
        if has_legacy_bytes(token.decode("utf-8", "surrogateescape")):
            return f"{side} is not UTF-8, which may be the only difference: {ENCODING_ADVICE}"
    if all(printed.lower() == wanted.lower() for _, printed, wanted in unequal):
        return "only upper and lower case differ"
    for loose in ("1e-6", "1e-4") if tolerance is None else ():
        if all(_is_close(printed, wanted, float(loose)) for _, printed, wanted in unequal):
            return f"the numbers are close: if the problem allows an error, pass it, as in -e {loose}"
    return ""
