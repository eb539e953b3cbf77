"""Joining many small inputs into one, for a problem whose input starts with a number of tests."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence

from kyopro.formats.constraints import Comparison, Constraints
from kyopro.formats.validation import FormatError, ParsedInput
from kyopro.runs.outcome import Input

_MOST_INPUTS = 256
_QUICK_SECONDS = 0.25
_SLOW_SECONDS = 1.0
_SHRINK_SECONDS = 4.0


def count_tests(given: Input) -> int:
    return int(given.data.partition(b"\n")[0])


class Packs:
    """`size` is how many inputs to join next. It grows while runs are quick and the problem's limits allow it."""

    def __init__(self, constraints: Constraints) -> None:
        assert constraints.format
        self._format = constraints.format.value
        comparisons = (rule.value for rule in constraints.rules if isinstance(rule.value, Comparison))
        self._limits = [
            rule
            for rule in comparisons
            if self._format.test_count in rule.names or any("total(" in it.form for term in rule.terms for it in term)
        ]
        """The rules that a pack may break although each of its inputs keeps them."""
        self.size = 1
        self._most = _MOST_INPUTS

    def joined(self, parts: Sequence[Input]) -> Input | None:
        """The result is None where the problem allows no such input."""
        tests = b"".join(part.data.partition(b"\n")[2] for part in parts)
        data = b"%d\n%s" % (sum(map(count_tests, parts)), tests)
        try:
            parsed = ParsedInput(self._format, data.decode(), {name for rule in self._limits for name in rule.names})
        except FormatError:
            return None
        return None if any(map(parsed.fault, self._limits)) else Input(data, seed=parts[0].seed)

    def passed(self, size: int, seconds: float) -> None:
        if seconds > _SLOW_SECONDS:
            self.too_large(size)
        elif seconds < _QUICK_SECONDS and size >= self.size:
            self.size = min(2 * size, self._most)

    def too_large(self, size: int) -> None:
        self._most = min(self._most, max(size * 3 // 4, 1))
        self.size = min(self.size, self._most)

    def fewest(self, parts: list[Input], fails: Callable[[Input], bool]) -> None:
        """Leaves out ever shorter runs of inputs, while the rest still fail. `fails` sees each smaller pack."""
        deadline, width = time.monotonic() + _SHRINK_SECONDS, len(parts) // 2
        while width:
            start = 0
            while start < len(parts) > width and time.monotonic() < deadline:
                rest = parts[:start] + parts[start + width :]
                if (pack := self.joined(rest)) and fails(pack):
                    parts = rest
                else:
                    start += width
            width //= 2
