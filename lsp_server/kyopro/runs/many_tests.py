"""Which test is wrong, in an input that holds many. Where that is not certain, none is named."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

_WITNESSES = 3
Lines = list[bytes]
Solve = Callable[[bytes], bytes | None]
"""A function that gives the solution's output for an input, or None if the solution fails there."""
Agree = Callable[[bytes, bytes], bool]


class Culprit(NamedTuple):
    number: int
    """The tests are numbered from 1."""
    given: bytes
    expected: bytes | None
    actual: bytes
    passes_alone: bool


def _lines(output: bytes) -> Lines:
    return [line for line in output.splitlines(keepends=True) if line.strip()]


def _first(tests: Sequence[str], count: int) -> bytes:
    return f"{count}\n{''.join(tests[:count])}".encode("utf-8", "surrogateescape")


def crashing_test(tests: Sequence[str], expected: bytes | None, solve: Solve) -> Culprit | None:
    number = bisect_left(range(1, len(tests)), True, key=lambda count: solve(_first(tests, count)) is None) + 1
    alone = _first(tests[number - 1 :], 1)
    if solve(alone) is not None:  # The solution crashes only after the earlier tests.
        return None
    wanted = _lines(expected or b"")
    return Culprit(number, alone, wanted[number - 1] if len(wanted) == len(tests) else None, b"", False)


def wrong_test(tests: Sequence[str], expected: bytes, actual: bytes, solve: Solve, agree: Agree) -> Culprit | None:
    wanted, printed = _lines(expected), _lines(actual)
    bad = next((row for row, pair in enumerate(zip(printed, wanted, strict=False)) if not agree(*pair)), None)
    if bad is None or len(wanted) < len(tests) or _is_laid_out_otherwise(wanted[bad:], printed[bad:]):
        return None

    @cache
    def lines_for(count: int) -> int:
        """How many lines the solution prints for the first tests; -1 if they are not the start of its whole output."""
        if count in (0, len(tests)) or len(wanted) == len(printed) == len(tests):
            return len(printed) if count == len(tests) else count
        start = _lines(solve(_first(tests, count)) or b"")
        return len(start) if start and start == printed[: len(start)] else -1

    number = bisect_left(range(len(tests) + 1), True, key=lambda count: lines_for(count) > bad)
    start, end = lines_for(number - 1), lines_for(number)
    if start < 0 or (0 < start == bad and _may_end_earlier_answer(wanted[bad:], printed[bad:], agree)):
        return None
    answer = _answer(wanted, printed, start, end, len(tests), number, agree)
    alone, own = _first(tests[number - 1 :], 1), b"".join(printed[start:end])
    output = solve(alone)
    passes = bool(answer and output is not None and agree(output, answer))
    if not passes and (output is None or not agree(output, own)):
        return None
    # Rows that get an answer each, such as a rank, are not tests if their answers depend on each other.
    for other in (
        range(max(len(tests) - _WITNESSES, 0), len(tests)) if len(wanted) == len(printed) == len(tests) else ()
    ):
        output = solve(_first(tests[other:], 1)) or b""
        if not agree(output, wanted[other]) and not agree(output, printed[other]):
            return None
    return Culprit(number, alone, answer, own, passes)


def _is_laid_out_otherwise(wanted: Lines, printed: Lines) -> bool:
    """Whether the first lines differ only in where they end."""
    size = max(len(wanted[0].split()), len(printed[0].split()))
    return b" ".join(wanted[:size]).split()[:size] == b" ".join(printed[:size]).split()[:size]


def _may_end_earlier_answer(wanted: Lines, printed: Lines, agree: Agree) -> bool:
    """Whether the first lines wanted could be what the test before left out. A word such as "Yes" starts an answer."""
    resumptions = wanted[1 : len(wanted) - len(printed) + 1] if len(wanted) > len(printed) else []
    return not wanted[0].strip().isalpha() and any(agree(printed[0], line) for line in resumptions)


def _answer(wanted: Lines, printed: Lines, start: int, end: int, count: int, number: int, agree: Agree) -> bytes | None:
    """A test's share of the expected output, given its share of the printed one."""
    size, rest = end - start, printed[end:]
    if len(wanted) == len(printed) == size * count and end == size * number:
        return b"".join(wanted[start:end])
    stop = len(wanted) - len(rest)
    return b"".join(wanted[start:stop]) if stop > start and all(map(agree, rest, wanted[stop:])) else None
