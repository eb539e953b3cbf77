"""Comparing a program's output with the expected one, token by token, in bounded memory."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from itertools import chain, compress, count, islice, zip_longest
from operator import ne
from typing import NamedTuple

from kyopro.runs.reports import Difference, Token

DEFAULT_TOLERANCE = 1e-6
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


def compare(actual: bytes, expected: bytes, tolerance: float | None = None, exact: bool = False) -> Comparison:
    """`exact` also wants the same tokens on the same lines, with the same spaces before them.

    With neither it nor a tolerance, an expected number that has a decimal point allows the default error.
    """
    if actual == expected:
        return Comparison()
    if b"\r" in actual:
        actual = actual.replace(b"\r\n", b"\n")
    if actual.rstrip() == expected.rstrip():
        return Comparison()
    largest = None
    for index, printed, wanted in unequal_tokens(actual, expected):
        allowed = DEFAULT_TOLERANCE if tolerance is None and not exact and b"." in wanted else tolerance
        error = math.inf if allowed is None else _error(printed, wanted)
        if not _is_within(error, allowed or 0):
            return Comparison(*_difference(expected, actual, index))
        largest = max(largest or 0, error)
    notes = []
    if largest is not None and tolerance is None:
        notes.append(f"the numbers differ by at most {largest:.2g}, within the default tolerance of 1e-6")
    line = _first_line_laid_out_otherwise(*(it if largest is None else _layout(it) for it in (actual, expected)))
    if line is None or not exact:
        notes += [f"the tokens match, but the spaces or line breaks differ from line {line}"] if line else []
        return Comparison(note="; ".join(notes))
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


def unequal_tokens(actual: bytes, expected: bytes) -> Iterator[tuple[int, bytes, bytes]]:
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


def is_close(printed: bytes, wanted: bytes, tolerance: float) -> bool:
    return _is_within(_error(printed, wanted), tolerance)


def _is_within(error: float, tolerance: float) -> bool:
    # The last term keeps an error of just the tolerance from failing on rounding.
    return error <= tolerance + 1e-15


def _error(printed: bytes, wanted: bytes) -> float:
    """The lesser of the absolute and the relative error. Two integers must be equal."""
    if not (_NUMBER.fullmatch(printed) and _NUMBER.fullmatch(wanted)):
        return math.inf
    if _INTEGER.fullmatch(printed) and _INTEGER.fullmatch(wanted):
        return 0 if {printed, wanted} == {b"0", b"-0"} else math.inf
    ours, theirs = float(printed), float(wanted)
    return abs(ours - theirs) / max(1.0, abs(theirs)) if math.isfinite(ours - theirs) else math.inf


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


def _layout(data: bytes) -> bytes:
    """With every token alike. It goes by chunks, as a substitution holds all its pieces at once."""
    return b"".join(_TOKEN.sub(b"x", chunk) for _, chunk in _chunks(data))


def _first_line_laid_out_otherwise(actual: bytes, expected: bytes) -> int | None:
    pairs = enumerate(zip_longest(_lines(actual), _lines(expected), fillvalue=b""), 1)
    return next((number for number, (printed, wanted) in pairs if printed != wanted), None)
