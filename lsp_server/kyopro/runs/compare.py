"""Comparing a program's output with the expected one, token by token, in bounded memory."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain, compress, count, islice, repeat, zip_longest
from operator import ne, sub, truediv
from typing import NamedTuple

from kyopro.runs.answers import Answers, ComparisonRule
from kyopro.runs.report import Difference, Token

_CHUNK_BYTES = 1 << 18
_BATCH = 4096
_NEAR_BYTES = 400
_SPACE = re.compile(rb"\s")
_TOKEN = re.compile(rb"\S+")
_INTEGER = re.compile(rb"[-+]?\d+")
_NUMBER = re.compile(rb"[-+]?(?:\d++\.?\d*+|\.\d+)(?:[eE][-+]?\d+)?")
# A float with at most 15 digits is still exact, so `6.0` means 6.
_WHOLE_REAL = re.compile(rb"(?<!\S)(-?\d{1,15})\.0+(?!\S)")
_DIGITS = b"0123456789"
_NOT_SPACES = bytes(byte for byte in range(256) if not bytes([byte]).isspace())
# An absolute tolerance turns relative above this size, where a double's own rounding exceeds it.
_LARGE = 1e6


class Comparison(NamedTuple):
    difference: Difference | None = None
    message: str = ""
    note: str = ""


def compare(actual: bytes, expected: bytes, rule: ComparisonRule) -> Comparison:
    if actual == expected:
        return Comparison()
    if b"\r" in actual:
        actual = actual.replace(b"\r\n", b"\n")
    printed, wanted = comparable(actual, expected, rule)
    if printed.rstrip() == wanted.rstrip():
        return Comparison()
    largest = None
    for start, ours, theirs in _unequal_batches(printed, wanted):
        error = _largest_error(ours, theirs, rule)
        if not _is_within(error, rule):
            pairs = enumerate(zip_longest(ours, theirs, fillvalue=b""), start)
            index = next(index for index, pair in pairs if not is_close(*pair, rule))
            return Comparison(*_difference(expected, actual, index))
        largest = max(largest or 0, error)
    notes = []
    if largest is not None and rule.answers:
        notes.append(f"the numbers differ by at most {largest:.2g}, within the default tolerance of 1e-6")
    line = _first_line_laid_out_otherwise(printed, wanted, largest is not None, rule.exact)
    if line and rule.exact:
        wanted_line, printed_line = (Token(_line_text(data, line), line, 1) for data in (expected, actual))
        return Comparison(Difference(wanted_line, printed_line), f"line {line}: the spaces or line breaks differ")
    if line:
        notes.append(f"the tokens match, but the spaces or line breaks differ from line {line}")
    return Comparison(note="; ".join(notes))


def comparable(actual: bytes, expected: bytes, rule: ComparisonRule) -> tuple[bytes, bytes]:
    """Both outputs without the differences that the rule ignores. Every token keeps its index."""
    expected = as_integers(expected, rule)
    return (_folded(actual), _folded(expected)) if rule.ignore_case else (actual, expected)


def as_integers(expected: bytes, rule: ComparisonRule) -> bytes:
    """Where the answers are integers, a brute force that divides with `/` means 6 when it prints 6.0."""
    return _WHOLE_REAL.sub(rb"\1", expected) if rule.answers is Answers.INTEGERS and b"." in expected else expected


def _folded(data: bytes) -> bytes:
    return data.decode("utf-8", "surrogateescape").lower().encode("utf-8", "surrogateescape")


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


def _unequal_batches(actual: bytes, expected: bytes) -> Iterator[tuple[int, list[bytes], list[bytes]]]:
    """Each batch of tokens that differs, with the index of its first token."""
    ours, theirs = _tokens(actual), _tokens(expected)
    for start in count(0, _BATCH):
        printed, wanted = list(islice(ours, _BATCH)), list(islice(theirs, _BATCH))
        if printed != wanted:
            yield start, printed, wanted
        elif not printed:
            return


def unequal_tokens(actual: bytes, expected: bytes) -> Iterator[tuple[bytes, bytes]]:
    """The pairs of tokens that differ. An output that has ended gives empty tokens."""
    for _, printed, wanted in _unequal_batches(actual, expected):
        yield from (pair for pair in zip_longest(printed, wanted, fillvalue=b"") if pair[0] != pair[1])


def is_close(printed: bytes, wanted: bytes, rule: ComparisonRule) -> bool:
    return printed == wanted or _is_within(_error(printed, wanted, rule), rule)


def _is_within(error: float, rule: ComparisonRule) -> bool:
    # The last term keeps an error of just the tolerance from failing on rounding.
    return rule.tolerance is not None and error <= rule.tolerance + 1e-15


def _error(printed: bytes, wanted: bytes, rule: ComparisonRule) -> float:
    """The lesser of the absolute and the relative error. Two integers must be equal."""
    if not (_NUMBER.fullmatch(printed) and _NUMBER.fullmatch(wanted)):
        return math.inf
    if rule.relative_tolerance is not None:
        gap = abs(float(printed) - float(wanted))
        if not math.isfinite(gap):
            return math.inf
        return 0 if gap <= rule.relative_tolerance * abs(float(wanted)) else gap
    if _INTEGER.fullmatch(printed) and _INTEGER.fullmatch(wanted):
        return 0 if {printed, wanted} == {b"0", b"-0"} else math.inf
    ours, theirs = float(printed), float(wanted)
    size = abs(theirs) / _LARGE if rule.is_absolute else abs(theirs)
    return abs(ours - theirs) / max(1.0, size) if math.isfinite(ours - theirs) else math.inf


def _largest_error(printed: list[bytes], wanted: list[bytes], rule: ComparisonRule) -> float:
    """For a full batch of decimals the result may be an upper bound, which is then well within the tolerance."""
    if rule.tolerance is None or len(printed) != len(wanted):
        return math.inf
    differs, bound = _unlike_pairs(printed, wanted, rule)
    if True not in differs:
        return bound
    printed, wanted = list(compress(printed, differs)), list(compress(wanted, differs))
    # Millions of plain reals are common, and built-in functions compare them ten times as fast as `_error` does.
    texts = b"".join(printed), b"".join(wanted)
    has_no_integers = any(text.count(b".") == len(printed) for text in texts)
    if has_no_integers and rule.relative_tolerance is None and not b"".join(texts).translate(None, _DIGITS + b".-+eE"):
        with suppress(ValueError):
            theirs = list(map(float, wanted))
            gaps: list[float] = list(map(abs, map(sub, map(float, printed), theirs)))
            sizes = map(truediv, map(abs, theirs), repeat(_LARGE)) if rule.is_absolute else map(abs, theirs)
            if math.isfinite(sum(gaps)):
                return float(max(bound, *map(truediv, gaps, map(max, repeat(1.0), sizes))))
    return max(bound, *map(_error, printed, wanted, repeat(rule)))


def _unlike_pairs(printed: list[bytes], wanted: list[bytes], rule: ComparisonRule) -> tuple[list[bool], float]:
    """Which pairs must be compared as numbers, and a bound on the error of the others.

    Reading a float is most of a comparison's time, and two decimals that start alike are close without it.
    """
    if len(printed) == _BATCH and rule.tolerance and not rule.is_absolute and rule.relative_tolerance is None:
        places = math.ceil(-math.log10(rule.tolerance)) + 1
        # A start also holds a sign, a point and one digit before the point.
        cut = f" %.{places + 3}s".encode() * _BATCH
        ours, theirs = cut % tuple(printed), cut % tuple(wanted)
        if _are_decimals(ours) and _add_only_digits(printed, ours) and _add_only_digits(wanted, theirs):
            return [] if ours == theirs else list(map(ne, ours.split(), theirs.split())), 10.0**-places
    return list(map(ne, printed, wanted)), 0


def _are_decimals(starts: bytes) -> bool:
    """Whether each start is written as `-12.5` is: with one point, and with no exponent or padding in front."""
    unsigned = starts.replace(b" -", b" ") if b"-" in starts else starts
    return unsigned.translate(None, _DIGITS) == b" ." * _BATCH and b" 00" not in unsigned


def _add_only_digits(tokens: list[bytes], starts: bytes) -> bool:
    return b"".join(tokens).translate(None, _DIGITS) == starts.translate(None, _DIGITS + b" ")


def _offset_of(data: bytes, index: int) -> tuple[int, bytes]:
    """Where a token starts, and the token. The token is empty at the end of the output."""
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
    """The output with every token alike. It goes by chunks, as a substitution holds all its pieces at once."""
    return b"".join(_TOKEN.sub(b"x", chunk) for _, chunk in _chunks(data))


def _first_line_laid_out_otherwise(actual: bytes, expected: bytes, tokens_differ: bool, exact: bool) -> int | None:
    if tokens_differ:
        # The same spaces in the same order are nearly always the same layout, which is enough for a note.
        spaces = {data.rstrip().translate(None, _NOT_SPACES) for data in (actual, expected)}
        if len(spaces) == 1 and not exact:
            return None
        actual, expected = _layout(actual), _layout(expected)
    pairs = enumerate(zip_longest(_lines(actual), _lines(expected), fillvalue=b""), 1)
    return next((number for number, (printed, wanted) in pairs if printed != wanted), None)
